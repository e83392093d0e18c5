"""Cognitive diagnosis, item response models and adaptive testing. See docs/api.md.

The names in `__all__` are the public API. Each is imported on first use, so that importing one
submodule, as the app does at start-up, does not load the others.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "AdaptiveConfig",
    "AdaptiveTest",
    "Blueprint",
    "Diagnostics",
    "Evaluation",
    "ExposureRecord",
    "FitResult",
    "FitWarning",
    "FitWarningCode",
    "ItemSpec",
    "SelectionState",
    "Selector",
    "SimulationResult",
    "StudentModel",
    "cross_validate",
    "diagnose_fit",
    "estimate_skills",
    "fit_model",
    "load_model",
    "save_model",
    "simulate",
]

if TYPE_CHECKING:
    from cat_desktop.psychometrics.adaptive_api import (
        AdaptiveConfig,
        AdaptiveTest,
        Evaluation,
        ExposureRecord,
        SelectionState,
        Selector,
        SimulationResult,
        cross_validate,
        simulate,
    )
    from cat_desktop.psychometrics.api import (
        Blueprint,
        Diagnostics,
        FitResult,
        FitWarning,
        FitWarningCode,
        ItemSpec,
        StudentModel,
        diagnose_fit,
        estimate_skills,
        fit_model,
        load_model,
        save_model,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = import_module(f"{__name__}.api")
        if name not in module.__all__:
            module = import_module(f"{__name__}.adaptive_api")
        return getattr(module, name)

    def __dir__() -> list[str]:
        return __all__
