//! The port, and the connections that arrive on it.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_io_timeout::TimeoutWriter;
use tracing::{debug, warn};

/// After a restart every player comes back at once.
const BACKLOG: u32 = 4096;
/// Each connection is an open file, and many systems start a process with 1,024 or fewer.
const OPEN_FILES_WANTED: u64 = 1 << 20;
/// Ten thousand players, and a margin for the pages that they load.
const OPEN_FILES_ENOUGH: u64 = 10_240;
const ACCEPT_RETRY: Duration = Duration::from_secs(1);
/// Also the most that a request's headers may take. By default a connection can hold 400 KiB.
const LARGEST_BUFFER: usize = 64 * 1024;

pub(super) fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    raise_open_files_limit();
    listen(address).map_err(|cause| {
        let port = address.port();
        let other = SocketAddr::new(address.ip(), if port == 8081 { 8082 } else { 8081 });
        let fix = match cause.kind() {
            ErrorKind::AddrInUse => format!(
                "Another program has port {port}. Stop it, or choose another port: --listen {other}"
            ),
            ErrorKind::PermissionDenied => format!(
                "This user may not open port {port}. Put a proxy in front, or choose a port above \
                 1023: --listen {other}"
            ),
            _ => {
                format!("Choose an address that this machine has, or all: --listen 0.0.0.0:{port}")
            }
        };
        anyhow!("cannot listen on {address}: {cause}. {fix}")
    })
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart have the port at once. On Windows it would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn raise_open_files_limit() {
    match rlimit::increase_nofile_limit(OPEN_FILES_WANTED) {
        Ok(limit) if limit >= OPEN_FILES_ENOUGH => {}
        Ok(limit) => warn!(
            limit,
            "the limit on open files is also a limit on connected players; to raise it, use \
             `ulimit -Hn`, systemd's LimitNOFILE or Docker's --ulimit nofile"
        ),
        Err(error) => warn!(%error, "the limit on open files could not be raised"),
    }
}

/// In place of `axum::serve`, which gives hyper no timer and so waits for headers for ever.
pub(super) async fn serve(listener: TcpListener, routes: Router, patience: Duration) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(LARGEST_BUFFER);
    loop {
        let (stream, peer) = accept(&listener).await;
        // With Nagle's algorithm on, a patch can wait 40 ms behind the one before it.
        let _already_closed = stream.set_nodelay(true);
        // hyper would also wait for ever on a client that does not read its answer.
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(patience));
        let stream = TokioIo::new(Box::pin(stream));
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let connection = http.serve_connection(stream, service).with_upgrades();
        tokio::spawn(async move {
            if let Err(error) = connection.await {
                debug!(%error, "an HTTP connection ended early");
            }
        });
    }
}

/// While the server is out of files, newcomers wait in the backlog.
async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(connection) => return connection,
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset
                ) => {}
            Err(error) => {
                warn!(%error, "no more connections can be taken just now");
                tokio::time::sleep(ACCEPT_RETRY).await;
            }
        }
    }
}
