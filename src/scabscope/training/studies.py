"""Train each row of a paper's table at one budget, and set its scores beside the paper's."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import torch
from torch.utils.flop_counter import FlopCounterMode

from scabscope.core.errors import InputError
from scabscope.evaluation.papers import box_scores
from scabscope.evaluation.predictions import compare_predictions
from scabscope.io.annotations.dataset import Kind
from scabscope.io.atomic import atomic_write
from scabscope.io.inputs import is_free
from scabscope.io.tables import Table
from scabscope.nets.build import ModelConfig, build
from scabscope.training.distributed import DistributedContext
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.loop import OnStep, Trainer
from scabscope.training.recipe import read_toml
from scabscope.training.split import Split
from scabscope.training.task import RECIPES, AnyRecipe, task_for
from scabscope.training.train import describe

_TITLES = {
    "miou": "mIoU",
    "mpa": "MPA",
    "accuracy": "Accuracy",
    "ap": "AP",
    "precision": "Precision",
    "recall": "Recall",
    "millions": "Parameters, M",
    "gmacs": "GMac",
}
_RUNS = "runs"


@dataclass(frozen=True, slots=True)
class Row:
    """`runs` has the scores of each seed, and `size` the network's parameters and operations."""

    name: str
    recipe: str | None
    paper: dict[str, Any]
    size: dict[str, float]
    runs: list[dict[str, float | None]]

    def cells(self) -> dict[str, Any]:
        """Each score's mean over the seeds, its standard deviation, and the paper's figure."""
        cells: dict[str, Any] = {"row": self.name, "recipe": self.recipe, "seeds": len(self.runs)}
        for key in _TITLES:
            values = [value for run in self.runs if (value := run.get(key)) is not None]
            cells[key] = fmean(values) if values else self.size.get(key)
            cells[f"{key}_sd"] = stdev(values) if len(values) > 1 else None
            cells[f"{key}_paper"] = self.paper.get(key)
        return cells


@dataclass(frozen=True, slots=True)
class Study:
    title: str
    budget: str
    rows: list[Row]

    def table(self) -> Table:
        columns: dict[str, type] = {"row": str, "recipe": str, "seeds": int}
        columns |= {f"{key}{end}": float for key in self._keys() for end in ("", "_sd", "_paper")}
        return Table(columns, [row.cells() for row in self.rows])

    def markdown(self) -> str:
        titles = (title for key in self._keys() for title in (_TITLES[key], "paper"))
        lines = [["Row", "Recipe", "Seeds", *titles]]
        for row in self.rows:
            pairs = ((_shown(row, key), str(row.paper.get(key, ""))) for key in self._keys())
            seeds = str(len(row.runs) or "not run")
            lines.append([row.name, row.recipe or "", seeds, *(text for pair in pairs for text in pair)])
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        lines.insert(1, ["-" * width for width in widths])
        table = (f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
        note = "Scores are percentages, ± the standard deviation over seeds. The paper's are on its own data."
        return "\n".join([self.title, self.budget, "", *table, "", note])

    def _keys(self) -> list[str]:
        return [key for key in _TITLES if any(key in row.paper for row in self.rows)]


def _shown(row: Row, key: str) -> str:
    cells = row.cells()
    if cells[key] is None:
        return ""
    spread = "" if cells[f"{key}_sd"] is None else f" ± {cells[f'{key}_sd']:.1f}"
    return f"{cells[key]:.{2 if key in row.size else 1}f}{spread}"


def find_study(name: str) -> dict[str, Any]:
    studies = read_toml(Path(__file__).with_name("studies.toml"))
    if name not in studies:
        raise InputError(f"There is no study {name}. Choose one of: {', '.join(studies)}.")
    study: dict[str, Any] = studies[name]
    return study


@dataclass(frozen=True, slots=True)
class Budget:
    """What every row gets. None leaves the paper's own."""

    steps: int | None
    size_px: int | None
    seeds: int

    def recipe(self, kind: Kind, name: str, seed: int) -> AnyRecipe:
        recipe = RECIPES[kind].load(name, seed=seed, steps=self.steps)
        size_px = self.size_px
        if size_px is None:
            return recipe
        if kind == "heads":
            return recipe.changed({"settings": {"window_px": size_px}, "variety": {"crop_px": size_px}})
        return recipe.changed({"settings": {"scene_px": size_px}, "scene": {"crop_px": size_px}})


class StudyRunner:
    """A folder of runs, each named by all that decides it, so that studies share their rows."""

    def __init__(
        self, out: Path, split: Split, scored_on: str, context: DistributedContext, on_step: OnStep
    ) -> None:
        if not (is_free(out) or (out / _RUNS / "scabscope-study").exists()):
            raise InputError(f"{out} holds other files. Choose a new folder, or that of an earlier study.")
        self._out = out
        self._split = split
        self._context = context
        self._on_step = on_step
        self._scored_on = scored_on
        self._scored = split.dataset.to_score(scored_on)
        self._data = describe(split.train)
        self._scored_data = describe(self._scored)

    def study(
        self, name: str, budget: Budget, only: Sequence[str] | None, predictions: Mapping[str, Path]
    ) -> Study:
        """Rows outside `only` are not trained, and show whatever has been run before."""
        study = find_study(name)
        kind = self._split.dataset.kind
        recipes = [row["recipe"] for row in study["rows"] if "recipe" in row]
        if unknown := set(only or ()) - {*recipes, "none"}:
            raise InputError(f"{name} has no row {min(unknown)}. Its recipes are: {', '.join(recipes)}.")
        if predictions and kind != "heads":
            raise InputError("Predictions can be scored in the LWSDNet studies only.")
        others = {
            other.casefold(): Row(other, None, {}, {}, [box_scores(compare_predictions(path, self._scored))])
            for other, path in predictions.items()
        }
        seeds = range(budget.seeds)
        plan = {recipe: [budget.recipe(kind, recipe, seed) for seed in seeds] for recipe in recipes}
        (self._out / _RUNS).mkdir(parents=True, exist_ok=True)
        (self._out / _RUNS / "scabscope-study").touch()
        # Seed by seed, so that a study stopped early has rows that can be compared.
        for seed, recipe in product(seeds, recipes):
            if only is None or recipe in only:
                self._run(f"{recipe}, seed {seed}", plan[recipe][seed])
        rows = [self._row(row, plan.get(row.get("recipe"), []), others) for row in study["rows"]]
        result = Study(study["title"], self._described(plan[recipes[0]][0]), rows + list(others.values()))
        if self._context.is_main:
            result.table().write(self._out / f"{name}.csv")
        return result

    def _row(self, paper: dict[str, Any], recipes: list[AnyRecipe], others: dict[str, Row]) -> Row:
        if not recipes:
            other = others.pop(paper["name"].casefold(), None)
            return Row(paper["name"], None, paper, {}, other.runs if other else [])
        runs = [json.loads(path.read_bytes()) for path in map(self._result, recipes) if path.exists()]
        return Row(paper["name"], paper["recipe"], paper, network_size(recipes[0]), runs)

    def _run(self, label: str, recipe: AnyRecipe) -> None:
        if (result := self._result(recipe)).exists():
            return

        def checkpoint_of(stage: str) -> Path:
            unrelated = {"detector", "distillation", "lesions"} if stage == "teacher" else set()
            decisive = recipe.model_dump(exclude_defaults=True, exclude=unrelated)
            return self._path(f"{stage}.safetensors", decisive)

        def on_step(task: str, done: int, total: int) -> None:
            self._on_step(f"{task}: {label}", done, total)

        task = task_for(recipe, self._split)
        task.learn(Trainer(recipe, self._context, checkpoint_of, on_step), val=[])
        if self._context.is_main:
            with atomic_write(result) as draft:
                draft.write_text(json.dumps(task.as_in_the_paper(self._scored)), encoding="utf-8")
        self._context.wait()

    def _result(self, recipe: AnyRecipe) -> Path:
        return self._path("scores.json", recipe.model_dump(exclude_defaults=True), self._scored_data)

    def _path(self, name: str, *decisive: object) -> Path:
        digest = hashlib.sha256(json.dumps([self._data, *decisive], sort_keys=True).encode())
        return self._out / _RUNS / f"{digest.hexdigest()[:16]}.{name}"

    def _described(self, recipe: AnyRecipe) -> str:
        stage = list(recipe.stages.values())[-1]
        size_px = recipe.variety.crop_px if isinstance(recipe, HeadRecipe) else recipe.scene.crop_px
        length = f"{stage.steps:,} steps" if stage.steps else f"{stage.epochs:,} epochs"
        return (
            f"Each row: {length} in batches of {stage.batch} at {size_px} px, from "
            f"{len(self._split.train):,} photos; scored on the {len(self._scored):,} of {self._scored_on}."
        )


def network_size(recipe: AnyRecipe) -> dict[str, float]:
    """MACs are for 512 px in the U-Net's paper. LWSDNet's unit is unclear; its figures fit MACs at 640 px."""
    network = next(build(ModelConfig.model_validate(recipe.model_dump())).children())
    side_px = 640 if recipe.kind == "heads" else 512
    with FlopCounterMode(display=False) as counter, torch.no_grad():
        network.eval()(torch.zeros(1, side_px, side_px, 3, dtype=torch.uint8))
    parameters = sum(parameter.numel() for parameter in network.parameters())
    return {"millions": parameters / 1e6, "gmacs": counter.get_total_flops() / 2e9}
