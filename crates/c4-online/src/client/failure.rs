//! What the errors of the libraries mean to someone who wants to connect.

use std::io::ErrorKind;

use rustls::{CertificateError, OtherError};
use tokio_tungstenite::tungstenite::Error;

use crate::close::ConnectError;
use crate::handshake::Overload;

impl From<Error> for ConnectError {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(error) => {
                match (error.kind(), error.get_ref().and_then(|inner| inner.downcast_ref())) {
                    (_, Some(rustls::Error::InvalidCertificate(fault))) => fault.into(),
                    (_, Some(tls)) => Self::Tls(tls.to_string()),
                    (ErrorKind::ConnectionRefused, _) => Self::Refused,
                    (ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset, _) => Self::HungUp,
                    _ => Self::Other(error.to_string()),
                }
            }
            Error::Http(response) => match (Overload::of(response.headers()), response.status()) {
                (Some(overload), _) => Self::Overloaded(overload),
                (None, status) if status.is_server_error() => Self::Unavailable(status),
                (None, status) => Self::Http(status),
            },
            Error::Protocol(_) | Error::HttpFormat(_) => Self::NotWebSocket,
            error => Self::Other(error.to_string()),
        }
    }
}

impl From<&CertificateError> for ConnectError {
    fn from(fault: &CertificateError) -> Self {
        match fault {
            CertificateError::Other(OtherError(cause))
                if cause.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity) =>
            {
                Self::AuthorityCertificate
            }
            _ => Self::Certificate,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn an_authoritys_certificate_is_told_from_other_bad_ones() {
        let authority = OtherError(Arc::new(webpki::Error::CaUsedAsEndEntity));
        for (fault, error) in [
            (CertificateError::Other(authority), ConnectError::AuthorityCertificate),
            (CertificateError::Expired, ConnectError::Certificate),
        ] {
            let failure = std::io::Error::other(rustls::Error::InvalidCertificate(fault));
            assert_eq!(ConnectError::from(Error::Io(failure)), error);
        }
    }
}
