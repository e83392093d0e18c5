"""The entry point, which runs one command and prints its result or one error message."""

import importlib
import io
import json
import os
import sys
from collections.abc import Sequence

from cat_desktop.cli.arguments import build_parser
from cat_desktop.cli.output import CommandResult
from cat_desktop.common.messages import UserError
from cat_desktop.common.paths import IS_STUDENT_EDITION


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv` (default: `sys.argv[1:]`) and return the exit status."""
    # The matrices are small, so on a busy machine a BLAS thread pool is far slower than one thread.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = build_parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output on Windows defaults to a code page, which cannot encode all names and
        # symbols.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        if IS_STUDENT_EDITION and arguments.module.startswith("teacher."):
            raise UserError("This is the student edition. That command needs the full edition.")
        command_module = importlib.import_module(f"cat_desktop.cli.{arguments.module}")
        output: CommandResult = command_module.run_command(arguments)
        if arguments.json:
            print(json.dumps(output.data, allow_nan=False))
        elif output.text:
            print(output.text)
    except BrokenPipeError:
        return 1
    except (UserError, OSError) as error:
        print(f"cat-desktop: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0 if output.is_success else 1
