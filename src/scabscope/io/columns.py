"""What the columns of a layout are usually called, in Field Book, Breedbase and by hand, the best first."""

import re


def _shares(*names: str) -> tuple[str, ...]:
    return tuple(f"{name}{unit}" for name in names for unit in ("", "_pct", " %", " (%)", " [%]"))


PLOT = (
    *("plot_id", "observationUnitName", "observationunit_name", "plot_name", "unique_id", "plot"),
    *("plot_number", "plot_no", "plot #", "observationUnitDbId", "parcelle", "parzelle", "parcela"),
)
ENTRY = (
    *("entry_name", "germplasmName", "germplasm", "accession_name", "accession", "genotype", "variety"),
    *("cultivar", "seed_name", "entry", "line", "gen", "name", "sorte", "variété", "variedad"),
)
REP = ("rep", "replicate", "replication", "rep_number", "rep_no")
BLOCK = ("block", "blockNumber", "iblock", "incomplete_block", "subblock")
ENV = (
    *("env", "environment", "studyName", "trial_name", "location", "locationName", "site", "loc"),
    *("site_name", "standort", "localidad"),
)
ROW = ("row", "rowNumber")
COLUMN = ("column", "col", "colNumber", "range", "range_number", "pass")
CHECK = ("check", "is_check", "is_a_control", "entryType", "control")
YEAR = ("year", "yr", "season", "jahr", "année", "año")
DATE = (
    *("date", "rating_date", "observation_date", "date_rated", "date_of_rating", "assessment_date"),
    *("scoring_date", "datum", "fecha", "日期", "timestamp"),
)
AGE = ("dpi", "dai", "days_after_inoculation", "days_post_inoculation")
INOCULATION = (
    *("inoculation_date", "date_of_inoculation", "date_inoculated", "inoculated_on", "inoc_date"),
    *("inoculation_doy", "inoculation_julian"),
)
FLOWERING = ("flowering_date", "anthesis_date", "date_of_flowering", "flowering", "anthesis", "flowered")
FLOWERING_DAY = ("flowering_doy", "anthesis_doy", "flowering_julian", "anthesis_julian")
PHOTO = ("photo", "photos", "image", "images", "file", "files", "file_name", "image_name", "frame", "picture")
INCIDENCE = ("incidence_pct", *_shares("incidence", "inc", "fhb_incidence"))
SEVERITY = ("diseased_severity_pct", *_shares("severity", "sev", "fhb_severity"))
KERNELS = _shares("fdk", "vsk", "damaged_kernels")
TOXIN = ("don", "don_ppm", "don (ppm)", "don (mg/kg)", "don_ppb", "don (ppb)", "deoxynivalenol")
# The columns of `plots.csv` that ripening would falsify, and the index that is made from them.
FROM_PHOTOS = re.compile(
    r"(model_)?(isk|fhb_index|disease_index|incidence\w*_pct|diseased|diseased_severity_pct|spikelet_pct"
    r"|grade_\d)"
)
