//! Serves the site to this machine alone.

use crate::Result;
use axum::Router;
use axum::http::{HeaderValue, header::CACHE_CONTROL};
use std::net::Ipv4Addr;
use std::path::Path;
use tokio::{net::TcpListener, runtime};
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let never_stale = SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    let site = Router::new().fallback_service(ServeDir::new(folder)).layer(never_stale);
    runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .await
            .map_err(|error| format!("cannot listen on port {port}: {error}. Choose another with --port"))?;
        println!("Play at http://{}/ (Ctrl+C stops)", listener.local_addr()?);
        Ok(axum::serve(listener, site).await?)
    })
}
