//! The HTTP exchange that every connection begins with. It ends with a file of the page, a refusal
//! that says why, or a WebSocket.

use std::convert::Infallible;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use c4_ai::Level;
use hyper::body::Incoming;
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::front_page::FrontPage;
use super::gate::Pass;
use super::page;
use super::request::Request;
use super::shared::Shared;
use crate::handshake::{self, OVERLOAD, Overload, SUBPROTOCOL};
use crate::socket::socket_config;

/// The most that a request's line and headers may take, in bytes.
const LARGEST_HEAD: usize = 32 << 10;
/// The page's files are in a folder of this name under any path, so that it works under a prefix.
const FOLDER: &str = "_c4";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Answers one request, and gives the WebSocket if that is what it has opened.
pub(super) async fn exchange(
    stream: TcpStream,
    pass: &mut Pass,
    shared: &Shared,
) -> Option<(WebSocketStream<TcpStream>, Request)> {
    let exchange = Mutex::new(Exchange { pass, shared, upgrade: None });
    let lock = || exchange.lock().unwrap_or_else(PoisonError::into_inner);
    let service =
        service_fn(|request| std::future::ready(Ok::<_, Infallible>(lock().answer(request))));
    let mut builder = http1::Builder::new();
    // A client that has said all that it has to say still waits for the answer.
    builder.max_buf_size(LARGEST_HEAD).half_close(true);
    builder.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok()?;

    let (upgrade, request) = lock().upgrade.take()?;
    let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    let config = Some(socket_config(shared.limits.message_size));
    let (stream, early) = (parts.io.into_inner(), parts.read_buf.to_vec());
    Some((WebSocketStream::from_partially_read(stream, early, Role::Server, config).await, request))
}

/// Says why a connection is not taken, if that can be done without waiting. There may be no
/// means to spare for reading its request.
pub(super) fn turn_away(stream: TcpStream, overload: Overload) {
    let (name, text) = (overload.name(), format!("{overload}\n"));
    let response = format!(
        "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n{OVERLOAD}: {name}\r\n\
        content-type: {PLAIN_TEXT}\r\ncontent-length: {}\r\n\r\n{text}",
        text.len()
    );
    stream.into_std().and_then(|mut stream| stream.write_all(response.as_bytes())).ok();
}

struct Exchange<'a> {
    pass: &'a mut Pass,
    shared: &'a Shared,
    /// Present once a WebSocket has been agreed to.
    upgrade: Option<(OnUpgrade, Request)>,
}

impl Exchange<'_> {
    fn answer(&mut self, mut http: hyper::Request<Incoming>) -> Response<String> {
        if let Err(overload) = self.pass.count_forwarded(http.headers()) {
            let response = refusal(StatusCode::SERVICE_UNAVAILABLE, overload);
            return with_header(response, OVERLOAD, overload.name());
        }
        let Some(request) = Request::new(http.uri(), http.headers()) else {
            return refusal(StatusCode::BAD_REQUEST, "that is no path");
        };
        if !matches!(*http.method(), Method::GET | Method::HEAD) {
            let response =
                refusal(StatusCode::METHOD_NOT_ALLOWED, "there is nothing to send to here");
            return with_header(response, header::ALLOW, "GET, HEAD");
        }
        let mut upgrades = handshake::list(http.headers(), &header::UPGRADE);
        let wants_socket = upgrades.any(|protocol| protocol.eq_ignore_ascii_case("websocket"));
        drop(upgrades);
        // A proxy that does not pass WebSockets on drops `Upgrade`, but leaves the key.
        if !wants_socket && !http.headers().contains_key(header::SEC_WEBSOCKET_KEY) {
            return self.file(request.room());
        }
        match create_response_with_body(&http, String::new) {
            Ok(mut response) => {
                if handshake::subprotocols(http.headers()).any(|offer| offer == SUBPROTOCOL) {
                    response = with_header(response, header::SEC_WEBSOCKET_PROTOCOL, SUBPROTOCOL);
                }
                self.upgrade = Some((hyper::upgrade::on(&mut http), request));
                response
            }
            Err(error) => with_header(
                refusal(StatusCode::BAD_REQUEST, error),
                header::SEC_WEBSOCKET_VERSION,
                "13",
            ),
        }
    }

    fn file(&self, path: &str) -> Response<String> {
        let mut segments = path.rsplitn(3, '/');
        let file = match (segments.next(), segments.next(), segments.next().unwrap_or_default()) {
            (Some("lobby.json"), Some(FOLDER), room) => {
                return response(StatusCode::OK, "application/json", self.lobby(room));
            }
            (Some(name), Some(FOLDER), _) => page::file(name),
            _ => page::file(page::INDEX),
        };
        match file {
            Some((media_type, text)) => response(StatusCode::OK, media_type, text.to_owned()),
            None => refusal(StatusCode::NOT_FOUND, "there is no such file"),
        }
    }

    /// What the front page offers, where `room` is its default room.
    fn lobby(&self, room: &str) -> String {
        let (waiting, playing) = match self.shared.lobby().room(room) {
            Some(room) => (room.waiting_player(), room.players_if_full()),
            None => (None, None),
        };
        let levels = if self.shared.has_computer() { Level::ALL } else { &[] };
        serde_json::to_string(&FrontPage::new(waiting, playing, levels))
            .expect("it has only text and numbers")
    }
}

fn refusal(status: StatusCode, reason: impl std::fmt::Display) -> Response<String> {
    response(status, PLAIN_TEXT, format!("{reason}\n"))
}

/// The connection closes after it, so that an idle browser holds no place on the server.
fn response(status: StatusCode, media_type: &'static str, body: String) -> Response<String> {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONNECTION, "close"),
    ];
    headers.into_iter().fold(response, |response, (name, value)| with_header(response, name, value))
}

fn with_header(
    mut response: Response<String>,
    name: header::HeaderName,
    value: &'static str,
) -> Response<String> {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}
