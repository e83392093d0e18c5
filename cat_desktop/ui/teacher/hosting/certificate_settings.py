"""The settings card for the school's TLS certificate, and the preferences that it stores."""

from pathlib import Path

from cat_desktop.delivery.web.site_certificate import SiteCertificate, load_site_certificate
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.preferences import open_preferences
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import catch_and_show_errors, choose_file, prompt_for_text
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import Card

_PREFERENCE_NAMES = ("room/host-name", "room/certificate", "room/certificate-key")


def _read_preferences() -> list[str]:
    preferences = open_preferences()
    return [str(preferences.value(name, "", str)) for name in _PREFERENCE_NAMES]


def load_configured_certificate() -> SiteCertificate | None:
    """Return the school's certificate, or None if there is none. Raise `UserError` if invalid."""
    host_name, certificate_path, key_path = _read_preferences()
    if not certificate_path:
        return None
    return load_site_certificate(
        host_name, Path(certificate_path), Path(key_path or certificate_path)
    )


class CertificateCard(Card):
    """Chooses or removes the certificate, which applies when the port is next opened."""

    def __init__(self) -> None:
        self.status_label = create_label(role="muted")
        self.choose_button = create_button(tr("Use a certificate…"), self._choose_certificate)
        self.remove_button = create_button(tr("Stop using it"), lambda: self._store("", "", ""))
        super().__init__(
            tr("HTTPS for browsers"),
            self.status_label,
            FlowRow(self.choose_button, self.remove_button),
        )
        self._update_widgets()

    def _choose_certificate(self) -> None:
        name_filter = tr("PEM files (*.pem *.crt *.cer *.key)")
        certificate_path = choose_file(self, tr("Choose the certificate"), name_filter)
        key_path = certificate_path and choose_file(
            self, tr("Choose its private key, which may be the same file"), name_filter
        )
        host_name = key_path and prompt_for_text(
            self, tr("This computer's name on the school's network"), tr("Name"), tr("Use it")
        )
        if certificate_path and host_name:
            with catch_and_show_errors(self):
                certificate = load_site_certificate(host_name, certificate_path, key_path)
                self._store(certificate.host_name, str(certificate_path), str(key_path))

    def _store(self, *values: str) -> None:
        preferences = open_preferences()
        for name, value in zip(_PREFERENCE_NAMES, values, strict=True):
            preferences.setValue(name, value)
        self._update_widgets()

    def _update_widgets(self) -> None:
        host_name, certificate_path, _ = _read_preferences()
        self.remove_button.setVisible(bool(certificate_path))
        self.status_label.setText(
            tr(
                "Browsers use HTTPS, at {host_name}. A change holds from the next sitting.",
                host_name=host_name,
            )
            if certificate_path
            else tr(
                "Answers are always encrypted. With a certificate from your school's technician, "
                "browsers also check that the page really comes from this computer."
            )
        )
