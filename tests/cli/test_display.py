from scabscope.cli.display import progress_bars


def test_a_task_that_starts_over_gets_a_bar_of_its_own(capsys):
    with progress_bars() as update:
        for total in (4, 12):
            for done in range(1, total + 1):
                update("Scanning", done, total)
    assert [line.split()[-2] for line in capsys.readouterr().err.splitlines()] == ["4/4", "12/12"]
