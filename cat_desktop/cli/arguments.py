"""The argument parser. Each command sets `module`, the module that defines its `run_command`."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from cat_desktop import __version__

_BANK_HELP = "a bank's folder, or a shipped bank's name"
_NETWORK_FILE_HELP = "a .net (Hugin), .bif, .xmlbif or .xdsl (GeNIe) file"


class _ArgumentParser(argparse.ArgumentParser):
    """A parser that reports a usage error in one line."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


type _Subparsers = argparse._SubParsersAction[_ArgumentParser]


def _parse_name_list(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def _create_integer_parser(minimum: int) -> Callable[[str], int]:
    def parse_integer(text: str) -> int:
        if not text.isdecimal() or int(text) < minimum:
            raise argparse.ArgumentTypeError(f"give a whole number, {minimum} or more")
        return int(text)

    return parse_integer


def _create_number_parser(minimum: float, maximum: float) -> Callable[[str], float]:
    def parse_number(text: str) -> float:
        with suppress(ValueError, ZeroDivisionError):
            numerator, _, denominator = text.partition("/")
            if minimum <= (number := float(numerator) / float(denominator or 1)) <= maximum:
                return number
        raise argparse.ArgumentTypeError(f"give a number from {minimum:g} to {maximum:g}")

    return parse_number


def _add_standard_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--standard",
        type=_create_number_parser(0.1, 0.95),
        metavar="P",
        help="the share of marks that counts as mastery (default: 2/3)",
    )


def _add_score_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scores", type=Path, help="a mark sheet: CSV, TSV, xlsx, xls or ods")
    parser.add_argument("--blank", choices=["missing", "zero"], help="what an empty cell means")
    parser.add_argument(
        "--attempt", choices=["first", "last", "best"], help="which of a student's rows counts"
    )
    parser.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook to read")
    parser.add_argument("--encoding", metavar="NAME", help="of a text file, such as cp1250")


def _add_seed_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=_create_integer_parser(0), default=0, metavar="N")


def _add_fitting_options(parser: argparse.ArgumentParser) -> None:
    _add_score_options(parser)
    parser.add_argument("--skills", type=Path, metavar="FILE", help="which skills each item needs")
    parser.add_argument("--bank", help=_BANK_HELP)
    parser.add_argument("--plain", action="store_true", help="unregularised maximum likelihood")
    parser.add_argument(
        "--convert",
        choices=["full", "scale", "same", "separate"],
        help="what to do where the paper's marking differs from the bank's",
    )
    for option, description in [
        ("--items", "marks, whatever their headings"),
        ("--covariates", "personal information"),
        ("--ignore", "no use"),
    ]:
        parser.add_argument(
            option,
            type=_parse_name_list,
            default=(),
            metavar="A,B",
            help=f"columns of {description}",
        )
    _add_standard_option(parser)
    _add_seed_option(parser)


def _add_replay_options(parser: argparse.ArgumentParser) -> None:
    _add_score_options(parser)
    parser.set_defaults(blank="missing")
    parser.add_argument("--bank", required=True, help=_BANK_HELP)
    parser.add_argument("--model", default="recommended", help="a model file, or a model's id")
    parser.add_argument(
        "--skills", type=_parse_name_list, default=(), metavar="A,B", help="the skills to test"
    )
    parser.add_argument(
        "--length", type=_create_integer_parser(1), metavar="N", help="the most items to ask"
    )
    _add_standard_option(parser)
    _add_seed_option(parser)


def _add_simulation_options(parser: argparse.ArgumentParser) -> None:
    source_group = parser.add_mutually_exclusive_group(required=True)
    source_group.add_argument("--study", choices=["fixed", "variable", "all"])
    source_group.add_argument("--model", type=Path, help="a model file, in place of a study")
    parser.add_argument("--selector", default="balanced", metavar="ID")
    parser.add_argument("--threshold", type=float, metavar="P", help="stop at this certainty")
    parser.add_argument(
        "--spread",
        type=float,
        default=0.5,
        metavar="X",
        help="for balanced: 0 ignores item exposure",
    )
    parser.add_argument(
        "--beta", type=_create_number_parser(0.01, 100), metavar="X", help="for rp and rt: β"
    )
    parser.add_argument(
        "--target-overlap", type=_create_number_parser(0.001, 1), metavar="P", help="for shtvor"
    )
    parser.add_argument("--cdm", choices=["dina", "ncrum"])
    parser.add_argument("--length", type=_create_integer_parser(1), metavar="N")
    parser.add_argument("--students", type=_create_integer_parser(1), default=2000, metavar="N")
    _add_seed_option(parser)


def _add_network_import_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help=_NETWORK_FILE_HELP)
    parser.add_argument("--out", type=Path, required=True, metavar="MODEL")
    for option, description in [("--skills", "skills"), ("--covariates", "personal information")]:
        parser.add_argument(
            option,
            type=_parse_name_list,
            default=(),
            metavar="A,B",
            help=f"the nodes that are {description}",
        )


def _add_command(
    commands: _Subparsers, name: str, module: str, description: str
) -> argparse.ArgumentParser:
    """Add the command `name`, which `module` implements. `module` is relative to this package."""
    parser = commands.add_parser(name, help=description, description=description)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(module=module)
    return parser


def _add_command_group(commands: _Subparsers, name: str, description: str) -> _Subparsers:
    parser = commands.add_parser(name, help=description)
    return parser.add_subparsers(metavar="ACTION", required=True)


def _add_analysis_commands(commands: _Subparsers) -> None:
    parser = _add_command(
        commands, "fit", "teacher.fit", "Fit a student model to paper-test marks."
    )
    _add_fitting_options(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="MODEL")
    parser.add_argument("--model", default="recommended", metavar="ID")

    parser = _add_command(
        commands, "diagnose", "teacher.diagnose", "Give each student's skills under a fitted model."
    )
    parser.add_argument("model", type=Path)
    _add_score_options(parser)

    parser = _add_command(
        commands,
        "evaluate",
        "teacher.evaluate",
        "Cross-validate models on simulated adaptive tests.",
    )
    _add_fitting_options(parser)
    parser.add_argument("--models", type=_parse_name_list, required=True, metavar="A,B")
    parser.add_argument("--folds", type=_create_integer_parser(2), default=10, metavar="N")

    parser = _add_command(
        commands, "simulate", "teacher.simulate", "Simulate a class under one selector."
    )
    _add_simulation_options(parser)

    parser = _add_command(
        commands, "replay", "teacher.replay", "Give each row of a mark sheet an adaptive test."
    )
    _add_replay_options(parser)

    parser = _add_command(commands, "mark", "teacher.mark", "Mark a file of typed answers.")
    parser.add_argument("cases", type=Path)

    parser = _add_command(commands, "roster", "teacher.roster", "Show how a class list is read.")
    parser.add_argument("file", type=Path, help="a class list: CSV, TSV, xlsx, xls or ods")
    parser.add_argument("--encoding", metavar="NAME", help="of a text file, such as cp1250")


def _add_bank_commands(commands: _Subparsers) -> None:
    actions = _add_command_group(commands, "bank", "Work on an item bank.")
    parser = _add_command(actions, "check", "teacher.bank_check", "Find the faults in a bank.")
    parser.add_argument("bank", help=_BANK_HELP)

    parser = _add_command(actions, "import", "teacher.bank_import", "Make a bank of questions.")
    parser.add_argument("file", type=Path, help="Moodle XML, GIFT or QTI, or a zip file of them")
    parser.add_argument("--out", type=Path, required=True, metavar="DIRECTORY", help="new or empty")

    parser = _add_command(actions, "show", "teacher.bank_show", "List a bank's skills and items.")
    parser.add_argument("bank", help=_BANK_HELP)


def _add_model_commands(commands: _Subparsers) -> None:
    actions = _add_command_group(
        commands, "model", "Exchange a model with Bayesian network software."
    )
    parser = _add_command(
        actions, "export", "teacher.model_export", "Write a model as a Bayesian network."
    )
    parser.add_argument("model", type=Path)
    parser.add_argument("file", type=Path, help=_NETWORK_FILE_HELP)

    parser = _add_command(actions, "import", "teacher.model_import", "Make a model of a network.")
    _add_network_import_options(parser)


def _add_records_commands(commands: _Subparsers) -> None:
    actions = _add_command_group(commands, "records", "Work on a school's records.")
    parser = _add_command(
        actions, "export", "teacher.records_export", "Export every answer and skill estimate."
    )
    parser.add_argument("records", type=Path, help="a records file or a backup, which is only read")
    parser.add_argument(
        "--password-stdin", action="store_true", help="read the teacher's password from a pipe"
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the JSON object to a file")


def build_parser() -> argparse.ArgumentParser:
    """Return the parser of all commands."""
    parser = _ArgumentParser(prog="cat-desktop", description="With no command, opens the app.")
    parser.add_argument("--version", action="version", version=f"CAT Desktop {__version__}")
    parser.set_defaults(module="app", json=False)
    commands = parser.add_subparsers(metavar="COMMAND")
    _add_analysis_commands(commands)
    _add_bank_commands(commands)
    _add_model_commands(commands)
    _add_records_commands(commands)
    self_check = _add_command(
        commands,
        "self-check",
        "self_check",
        "Take a whole test through the real windows, offscreen.",
    )
    self_check.add_argument("--show", action="store_true", help="open the windows on the screen")
    return parser
