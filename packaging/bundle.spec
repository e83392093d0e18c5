# PyInstaller's recipe for every system. build.py runs it, with the edition as its argument.
import sys
from importlib.util import find_spec
from pathlib import Path

sys.path.insert(0, SPECPATH)
import bundle_manifest
from binaries import filter_binaries, filter_data_files
from build_support import (
    EDITIONS,
    PACKAGING_DIRECTORY,
    CONTENTS_DIRECTORY_NAME,
    PROJECT_DIRECTORY,
    STUDENT,
    VERSION,
)
from icons import write_icon
from notices import build_notices
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

edition = EDITIONS[sys.argv[1]]
is_windows, is_macos = sys.platform == "win32", sys.platform == "darwin"
work_directory = Path(workpath)

datas = bundle_manifest.find_data_files(edition) + [(PACKAGING_DIRECTORY / "fonts.conf", ".")]
hidden_imports = list(bundle_manifest.find_app_modules(edition))
for library in ("latex2mathml", "ziafont", "ziamath"):
    datas += collect_data_files(library)
    hidden_imports += collect_submodules(library)
if edition == STUDENT:
    font_directory = (
        Path(find_spec("matplotlib").origin).parent.parent / bundle_manifest.FONT_DIRECTORY
    )
    datas += [
        (font_directory / name, bundle_manifest.FONT_DIRECTORY)
        for name in bundle_manifest.FONT_FILE_NAMES
    ]
else:
    datas += copy_metadata("pgmpy") + collect_data_files("chardet")
    # pgmpy reaches sklearn.neighbors only from compiled code, which PyInstaller cannot read.
    hidden_imports += [*collect_submodules("chardet"), "sklearn.neighbors"]

# Each of Windows' two launchers holds a copy of the archived modules, so the big ones stay outside.
unarchived_packages = (
    *("aiohttp", "cat_desktop", "fontTools", "joblib", "matplotlib", "mpmath", "narwhals"),
    *("networkx", "numpy", "openpyxl", "pandas", "pgmpy", "PIL", "pydantic", "scipy", "sklearn"),
)
analysis = Analysis(
    [str(PACKAGING_DIRECTORY / "launch.py")],
    pathex=[str(PROJECT_DIRECTORY)],
    datas=[(str(file), directory) for file, directory in datas],
    hiddenimports=hidden_imports,
    excludes=bundle_manifest.get_excluded_modules(edition),
    hooksconfig={"matplotlib": {"backends": ["Agg", "QtAgg"]}},
    module_collection_mode=dict.fromkeys(unarchived_packages, "pyc") if is_windows else {},
)
files = filter_binaries(analysis.binaries) + filter_data_files(analysis.datas)
archive = PYZ(analysis.pure)
icon = str(write_icon(work_directory / ("icon.icns" if is_macos else "icon.ico")))


def create_launcher(name, console):
    return EXE(
        archive,
        analysis.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        contents_directory=CONTENTS_DIRECTORY_NAME,
        icon=icon if is_windows else None,
        upx=False,
    )


launchers = [create_launcher("cat-desktop", console=not is_macos)]
if is_windows:
    launchers.append(create_launcher("CAT Desktop", console=False))

sources = {Path(source) for _, source, _ in [*files, *analysis.pure, *analysis.scripts] if source}
notices_path = work_directory / "THIRD-PARTY-NOTICES.txt"
notices_path.write_text(build_notices(sources), "utf-8")
files.append((notices_path.name, str(notices_path), "DATA"))
bundle = COLLECT(*launchers, files, name=edition.package, upx=False)
if is_macos:
    BUNDLE(
        bundle,
        name=f"{edition.title}.app",
        icon=icon,
        version=VERSION,
        info_plist={"NSLocalNetworkUsageDescription": "To host or join a test in this room."},
    )
