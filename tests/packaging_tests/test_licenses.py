import re
import tomllib
from importlib import metadata

from build_support import PROJECT_DIRECTORY
from notices import get_license_name
from packaging.requirements import Requirement

ALLOWED_LICENSE_PATTERN = re.compile(r"MIT|BSD|Apache|PSF|Python Software Foundation|LGPL")


def resolve_installed_distributions(requirements):
    """Return the distributions of `requirements` and their transitive dependencies, by name."""
    distributions, pending = {}, list(requirements)
    while pending:
        requirement = Requirement(pending.pop())
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            package = metadata.distribution(requirement.name)
            if package.name not in distributions:
                distributions[package.name] = package
                pending += package.requires or ()
    return distributions


def test_dependencies_are_permissive_or_lgpl_except_tqdm():
    project = tomllib.loads((PROJECT_DIRECTORY / "pyproject.toml").read_text("utf-8"))["project"]
    libraries = resolve_installed_distributions(project["dependencies"])
    assert {"numpy", "scipy", "shiboken6"} <= libraries.keys()
    exceptions = {
        name: license_name
        for name, package in libraries.items()
        for license_name in get_license_name(package).split(" AND ")
        if not ALLOWED_LICENSE_PATTERN.search(license_name)
        and license_name not in ("Zlib", "CC0-1.0")
    }
    assert exceptions == {"tqdm": "MPL-2.0"}
