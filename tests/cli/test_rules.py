import pytest
from typer.testing import CliRunner

from mexican_train.cli.app import app
from mexican_train.manual.sheet import rule_sheet
from mexican_train.manual.switches import DESCRIBED
from mexican_train.rules import Rules


def run(*arguments):
    return CliRunner().invoke(app, ["rules", *arguments])


def unwrapped(text):
    return " ".join(text.split())


def test_it_prints_the_sheet_with_house_rules_starred():
    result = run("--preset", "club", "--rule", "double_blank=50", "--players", "6")
    assert result.exit_code == 0
    for section in rule_sheet(Rules.preset("club", 6, double_blank=50)):
        for line in section.lines:
            assert f"{'*' if line.is_house_rule else '-'} {line.text}" in unwrapped(result.stdout)


def test_the_help_asks_every_question():
    help = unwrapped(run("--help").stdout)
    assert all(f"{name} = " in help and str(switch.question) in help for name, switch in DESCRIBED.items())


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--preset", "clob"], "Did you mean club?"),
        (["--rule", "openning=free"], "Did you mean opening?"),
        (["--rule", "starter=engine_holder"], "use engine=hunted"),
        (["--players", "15"], "from 2 to 14"),
    ],
)
def test_bad_rules_get_one_sentence(arguments, reason):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr
