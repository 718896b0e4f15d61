"""Labels, severity, results and errors, on numpy alone."""
