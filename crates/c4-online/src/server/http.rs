//! The HTTP exchange that every connection begins with. It ends with a file of the site, a refusal
//! that says why, or a WebSocket.

use std::convert::Infallible;
use std::io::Write;
use std::pin::pin;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use c4_ai::Level;
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{HeaderMap, Method, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::front_page::FrontPage;
use super::gate::Pass;
use super::request::Request;
use super::shared::Shared;
use crate::address::room_at;
use crate::handshake::{self, OVERLOAD, Overload, SUBPROTOCOL};
use crate::site::{Lobby, SiteFile};
use crate::socket::socket_config;

/// The most that a request's line and headers may take, in bytes.
const LARGEST_HEAD: usize = 32 << 10;
/// How long a client may take to receive its answer, which may be the opening book.
const DOWNLOAD: Duration = Duration::from_mins(5);
/// What follows a room's path to ask who is in it.
const LOBBY: &str = "_c4/lobby.json";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

type Response = hyper::Response<Full<Bytes>>;

/// Answers one request, and gives the WebSocket if that is what it has opened.
pub(super) async fn exchange(
    stream: TcpStream,
    pass: &mut Pass,
    shared: &Shared,
) -> Option<(WebSocketStream<TcpStream>, Request)> {
    let exchange = Mutex::new(Exchange { pass, shared, has_request: false, upgrade: None });
    let lock = || exchange.lock().unwrap_or_else(PoisonError::into_inner);
    let service =
        service_fn(|request| std::future::ready(Ok::<_, Infallible>(lock().answer(request))));
    let mut builder = http1::Builder::new();
    // A client that has said all that it has to say still waits for the answer.
    builder.max_buf_size(LARGEST_HEAD).half_close(true);
    let mut served = pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    let result = match timeout(shared.config.limits.handshake, &mut served).await {
        Err(_) if lock().has_request => timeout(DOWNLOAD, served).await,
        result => result,
    };
    result.ok()?.ok()?;

    let (upgrade, request) = lock().upgrade.take()?;
    let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    let config = Some(socket_config(shared.config.limits.message_size));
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
    has_request: bool,
    /// Present once a WebSocket has been agreed to.
    upgrade: Option<(OnUpgrade, Request)>,
}

impl Exchange<'_> {
    fn answer(&mut self, mut http: hyper::Request<Incoming>) -> Response {
        self.has_request = true;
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
            return self.file(request.path(), http.headers());
        } else if !Self::is_own_page(http.headers())
            && self.allowed_origin(http.headers()).is_none()
        {
            return refusal(
                StatusCode::FORBIDDEN,
                "that origin is not this host; see --allow-origin",
            );
        }
        match create_response_with_body(&http, Full::default) {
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

    fn file(&self, path: &str, headers: &HeaderMap) -> Response {
        if let Some(room) = path.strip_suffix(LOBBY) {
            let mut response =
                response(StatusCode::OK, "application/json", self.lobby(room_at(room)).into());
            let origin = self
                .allowed_origin(headers)
                .map(|it| (header::ACCESS_CONTROL_ALLOW_ORIGIN, it.clone()));
            response.headers_mut().extend(origin);
            return response;
        }
        let accepts_gzip =
            handshake::list(headers, &header::ACCEPT_ENCODING).any(|it| it == "gzip");
        let Some(SiteFile { headers, bytes }) =
            self.shared.config.site.and_then(|site| site(path, accepts_gzip))
        else {
            return refusal(StatusCode::NOT_FOUND, "there is no such file");
        };
        let response = response(StatusCode::OK, PLAIN_TEXT, bytes.into());
        headers.into_iter().fold(response, |response, (name, value)| {
            with_header(response, header::HeaderName::from_static(name), value)
        })
    }

    /// Whether the request is a program's, which names no origin, or from a page of this server.
    /// Any other site that a player visits could else take a seat on their own network.
    fn is_own_page(headers: &HeaderMap) -> bool {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        text(header::ORIGIN).is_none_or(|origin| {
            let own = origin.split_once("://").zip(text(header::HOST));
            own.is_some_and(|((_, page), host)| page.eq_ignore_ascii_case(host))
        })
    }

    fn allowed_origin<'a>(&self, headers: &'a HeaderMap) -> Option<&'a HeaderValue> {
        let allowed = &self.shared.config.allowed_origins;
        headers.get(header::ORIGIN).filter(|&origin| allowed.iter().any(|it| origin == it))
    }

    /// What the front page offers, where `room` is its default room.
    fn lobby(&self, room: &str) -> String {
        let is_private = self.shared.secret.get().is_some();
        let known = self.shared.admits(self.pass, room).ok();
        let lobby = known.map(|()| self.shared.lobby().describe(room, self.shared.now()));
        let lobby = Lobby { is_private, ..lobby.unwrap_or_default() };
        let levels = if self.shared.config.no_computer || is_private { &[] } else { Level::ALL };
        serde_json::to_string(&FrontPage::new(lobby, levels)).expect("it has only text and numbers")
    }
}

fn refusal(status: StatusCode, reason: impl std::fmt::Display) -> Response {
    response(status, PLAIN_TEXT, format!("{reason}\n").into())
}

/// The connection closes after it, so that an idle browser holds no place on the server.
fn response(status: StatusCode, media_type: &'static str, body: Bytes) -> Response {
    let mut response = Response::new(Full::new(body));
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONNECTION, "close"),
    ];
    headers.into_iter().fold(response, |response, (name, value)| with_header(response, name, value))
}

fn with_header(mut response: Response, name: header::HeaderName, value: &'static str) -> Response {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}
