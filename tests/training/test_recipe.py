import pytest

from scabscope.core.errors import InputError
from scabscope.training.recipe import Recipe
from scabscope.training.spikes import build


def test_the_paper_recipe_builds_the_papers_network():
    recipe = Recipe.load("paper")
    net = build(recipe.scene.model_copy(update={"pretrained": False}))
    assert sum(parameter.numel() for parameter in net.parameters()) == 1_973_443
    assert (recipe.settings.scene_px, recipe.closeup) == (512, None)


def test_seed_and_steps_can_be_replaced():
    recipe = Recipe.load("default", seed=7, steps=3)
    assert (recipe.seed, recipe.scene.steps, recipe.closeup.steps) == (7, 3, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[scene]\nsteps = 1\nbatch = 2\nepochs = 3", "scene.epochs"),
        ("[scene]\nsteps = 1\nbatch = 2\ncrop_px = 100", "multiple of 32"),
        ("[scene]\nsteps = 1\nbatch = 2\n[closeup]\nsteps = 1\nbatch = 2", "closeup_hw"),
        ("steps: 1", "TOML"),
    ],
)
def test_a_faulty_recipe_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        Recipe.load(str(tmp_path / "recipe.toml"))
