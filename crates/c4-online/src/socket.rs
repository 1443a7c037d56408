//! How both ends use a WebSocket.

use std::time::Duration;

use serde::Serialize;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

/// How often each end pings the other.
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(2);

pub(crate) fn frame(message: &impl Serialize) -> Message {
    Message::text(serde_json::to_string(message).expect("a message is plain data"))
}

/// Small buffers, since messages are small and a server holds thousands of connections.
pub(crate) fn socket_config(largest_message: usize) -> WebSocketConfig {
    WebSocketConfig::default()
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_write_buffer_size(64 << 10)
        .max_message_size(Some(largest_message))
        .max_frame_size(Some(largest_message))
}
