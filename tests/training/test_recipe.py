import pytest

from scabscope.core.errors import InputError
from scabscope.models.bundle import Bundle
from scabscope.nets.build import ModelConfig, build
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.spikes.recipe import SpikeRecipe


def test_the_paper_recipe_builds_the_papers_network():
    recipe = SpikeRecipe.load("paper")
    net = build(ModelConfig(scene=recipe.scene))
    assert sum(parameter.numel() for parameter in net.parameters()) == 1_973_443
    assert (recipe.settings.scene_px, recipe.closeup) == (512, None)


def test_lwsdnet_learns_for_its_papers_epochs_with_its_papers_optimiser():
    stage = HeadRecipe.load("paper").detector
    assert (stage.optimizer, stage.learning_rate, stage.total_steps(1344)) == ("sgd", 0.01, 50400)
    assert HeadRecipe.load("paper", steps=3).detector.total_steps(1344) == 3


def test_seed_and_steps_can_be_replaced():
    recipe = SpikeRecipe.load("default", seed=7, steps=3)
    assert (recipe.seed, recipe.scene.steps, recipe.closeup.steps) == (7, 3, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[scene]\nsteps = 1\nbatch = 2\nepochs = 3", "either steps or epochs"),
        ("[scene]\nsteps = 1\nbatch = 2\nmomentun = 0.9", "scene.momentun"),
        ("[scene]\nsteps = 1\nbatch = 2\ncrop_px = 100", "multiple of 32"),
        ("[scene]\nsteps = 1\nbatch = 2\n[closeup]\nsteps = 1\nbatch = 2", "closeup_hw"),
        ('extends = "nothing"', "can extend one of"),
        ('extends = "paper"\nscene.backbone = "vgg16"', "does not take"),
        ("steps: 1", "TOML"),
    ],
)
def test_a_faulty_recipe_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        SpikeRecipe.load(str(tmp_path / "recipe.toml"))


@pytest.mark.parametrize(("kind", "name"), [(SpikeRecipe, "refine"), (HeadRecipe, "default")])
def test_the_shipped_models_are_those_of_their_recipes(kind, name):
    assert kind.model_validate(Bundle.open(kind.kind).manifest.recipe) == kind.load(name)


def test_a_file_extends_a_built_in_recipe(tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "ghost"\nteacher = false\ndetector.batch = 4')
    recipe = HeadRecipe.load(str(tmp_path / "mine.toml"))
    assert (recipe.teacher, recipe.detector.batch, recipe.detector.epochs) == (None, 4, 300)
    assert (recipe.detector.design.convolution, recipe.settings.contrast) == ("ghost", "cubic")


@pytest.mark.parametrize("name", ["teacher", "hard_cases", "lesions"])
def test_false_takes_a_stage_away_whether_or_not_there_is_one(tmp_path, name):
    (tmp_path / "mine.toml").write_text(f'extends = "default"\n{name} = false')
    assert set(HeadRecipe.load(str(tmp_path / "mine.toml")).stages) == {"detector", "lesions"} - {name}
