"""The public calls, which `scabscope` exports."""
