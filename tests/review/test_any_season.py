"""No result or correction leaves an output folder unless its photo is deleted or the folder is pruned."""

import random
from itertools import count
from pathlib import Path

import pandas as pd
import pytest

import scabscope
from scabscope.pipeline.corrections import Edit
from scabscope.review import uploads
from scabscope.review.editor import Editor
from scabscope.review.workspace import Workspace


def quietly(*_):
    pass


class Season:
    """Does what a user might, and knows which results and typed scores the folder must then hold."""

    def __init__(self, root, shoot, seed):
        self.root = root
        self.out = root / "out"
        self.days = [root / f"day{day}" for day in range(3)]
        self.shoot = shoot
        self.random = random.Random(seed)
        self.new_pictures = count()
        self.pictures = {}
        self.deleted_pictures = set()
        self.results = set()
        self.scores = {}
        for day in self.days * 2:
            self.take_photo(day)
        self.run()

    def some_picture(self):
        """Often a copy. One of a deleted photo would be that photo, renamed, so there are none of those."""
        repeatable = sorted(set(self.pictures.values()) - self.deleted_pictures)
        is_copy = repeatable and self.random.random() < 0.5
        return self.random.choice(repeatable) if is_copy else next(self.new_pictures)

    def some_result(self):
        return self.random.choice(sorted(filter(Path.exists, self.results)))

    def take_photo(self, day=None):
        """Every day has the same names."""
        day = day or self.random.choice(self.days)
        path = day / f"{sum(path.parent == day for path in self.pictures)}.jpg"
        self.pictures[path] = self.some_picture()
        self.shoot(path, self.pictures[path])

    def delete_photo(self):
        path = self.some_result()
        copies = {other for other, picture in self.pictures.items() if picture == self.pictures[path]}
        if (
            copies <= self.results
            and sum(other.exists() for other in self.results if other.parent == path.parent) > 1
        ):
            path.unlink()
            self.deleted_pictures.add(self.pictures[path])

    def rate_photo(self):
        path = self.some_result()
        self.shoot(path, self.pictures[path], Rating=self.random.randint(1, 5))

    def run(self, prune=False):
        days = self.random.sample(self.days, self.random.randint(1, 2))
        scabscope.grade(days, self.out, prune=prune)
        self.searched(days, prune)

    def prune(self):
        self.run(prune=True)

    def run_with_a_disk_unplugged(self):
        day, other = self.random.sample(self.days, 2)
        away = day.rename(self.root / "away")
        day.mkdir()
        if any(path.parent == day for path in self.results):
            with pytest.raises(scabscope.InputError, match="plugged in"):
                scabscope.grade([day, other], self.out)
            scabscope.grade(other, self.out)
            self.searched([other])
        day.rmdir()
        away.rename(day)

    def run_again(self):
        Workspace(self.out, {}).run_again(quietly)
        self.searched({path.parent for path in self.results})

    def lose_the_journal(self):
        (self.out / "journal.sqlite").write_bytes(b"damaged" * 99)
        self.run_again()

    def lose_the_record(self):
        (self.out / "run.json").write_text("{")
        self.run()

    def upload(self):
        picture = self.some_picture()
        received = self.shoot(self.root / "received.jpg", picture)
        workspace = Workspace(self.out, {})
        path = Path(uploads.add_photo(workspace, f"{self.random.randrange(3)}.jpg", received)[0].entry.path)
        self.pictures[path] = picture
        self.settle(workspace)

    def correct(self):
        path = self.some_result()
        self.scores[path] = self.random.randint(1, 99)
        workspace = Workspace(self.out, {})
        editor = Editor(workspace)
        listed = next(item for item in workspace.items.values() if item.entry.path == str(path))
        revision = editor.view(listed)["revision"]
        editor.apply(listed, Edit(revision=revision, action="score", spike=1, value=self.scores[path]))
        self.settle(workspace)

    def settle(self, workspace):
        workspace.refresh(quietly)
        self.searched([])

    def searched(self, folders, prune=False):
        folders = [*folders, self.out / "uploads"]
        self.results = {path for path in self.results if not (prune or path.parent in folders)}
        self.results |= {path for folder in folders for path in folder.glob("*.jpg")}

    def check(self):
        paths = {item.entry.name: Path(item.entry.path) for item in Workspace(self.out, {}).items.values()}
        spikes = pd.read_csv(self.out / "spikes.csv").query("spike == 1")
        assert sorted(paths[name] for name in spikes.photo) == sorted(self.results)
        typed = spikes.set_index("photo").get("visual_pct", pd.Series()).dropna()
        assert {paths[name]: value for name, value in typed.items()} == {
            path: value for path, value in self.scores.items() if path in self.results
        }
        assert len(list(self.out.glob("corrections/*.json"))) == len(self.scores)


STEPS = {
    Season.take_photo: 3,
    Season.delete_photo: 3,
    Season.rate_photo: 2,
    Season.run: 4,
    Season.prune: 1,
    Season.run_with_a_disk_unplugged: 1,
    Season.run_again: 1,
    Season.lose_the_journal: 1,
    Season.lose_the_record: 1,
    Season.upload: 2,
    Season.correct: 5,
}


@pytest.mark.parametrize("seed", range(5))
def test_nothing_goes_unless_its_photo_was_deleted_or_it_was_pruned(tmp_path, shoot, seed):
    season = Season(tmp_path, shoot, seed)
    for step in season.random.choices(list(STEPS), list(STEPS.values()), k=30):
        print(step.__name__)
        step(season)
        season.check()
