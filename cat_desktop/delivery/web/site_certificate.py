"""The school's own TLS certificate, with which browsers get HTTPS."""

import ssl
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from cat_desktop.common.messages import UserError


class SiteCertificate(NamedTuple):
    """A server context whose certificate is valid for `host_name`, which is lowercase."""

    host_name: str
    tls_context: ssl.SSLContext


def load_site_certificate(
    host_name: str, certificate_path: Path, key_path: Path | None = None
) -> SiteCertificate:
    """Load a PEM certificate chain and its key, which is in the same file if `key_path` is None.

    Raises:
        UserError: A file is unusable, or the certificate is expired or not for `host_name`.
    """
    from cryptography import x509

    def reject_password() -> str:
        raise UserError("The certificate's key has a password. Export it without one.")

    tls_context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        certificate = x509.load_pem_x509_certificate(certificate_path.read_bytes())
        tls_context.load_cert_chain(certificate_path, key_path, reject_password)
    except (ValueError, ssl.SSLError) as error:
        raise UserError(
            "The certificate and its key must be PEM files that belong together."
        ) from error
    except OSError as error:
        raise UserError(
            "The certificate or its key cannot be read ({reason}).", reason=error.strerror
        ) from error
    if certificate.not_valid_after_utc < datetime.now(UTC):
        raise UserError(
            "The certificate expired on {date}. Renew it, or remove it in Settings.",
            date=certificate.not_valid_after_utc.date().isoformat(),
        )
    names = [
        name.lower()
        for extension in certificate.extensions
        if isinstance(extension.value, x509.SubjectAlternativeName)
        for name in extension.value.get_values_for_type(x509.DNSName)
    ]
    host_name = host_name.strip().lower()
    if "*" in host_name or not {host_name, f"*.{host_name.partition('.')[2]}"} & set(names):
        raise UserError(
            "The certificate is for {names}, not for “{host_name}”.",
            names=", ".join(names) or "–",
            host_name=host_name,
        )
    return SiteCertificate(host_name, tls_context)
