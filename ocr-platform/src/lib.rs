//! All of ocr that differs between operating systems.
//!
//! This crate serves the other crates of ocr, and may change.

#![doc(hidden)]

use std::fs::{Metadata, OpenOptions};
use std::io;
use std::process::Command;
use std::time::SystemTime;

/// Limits this process's memory. macOS refuses any useful limit and Windows has no such call, so
/// a caller goes on without one.
pub fn limit_memory(bytes: u64) -> io::Result<()> {
    #[cfg(unix)]
    {
        use rlimit::Resource;
        // A process that hits the limit aborts, and its dump would hold the reviewed code.
        _ = Resource::CORE.set(0, 0);
        let (_, ceiling) = Resource::DATA.get()?;
        Resource::DATA.set(bytes.min(ceiling), ceiling)
    }
    #[cfg(not(unix))]
    Err(io::Error::new(io::ErrorKind::Unsupported, format!("no limit of {bytes} bytes can be set")))
}

/// Makes a file that only its owner can read. On Windows it has its folder's rights.
pub fn private(options: &mut OpenOptions) -> &mut OpenOptions {
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    options
}

/// Which file it is, and when it last changed. On Unix no program can set that time back, as
/// `cp -p` does with the time of the last write.
pub fn last_change(file: &Metadata) -> Option<(u64, SystemTime)> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let age = std::time::Duration::new(
            file.ctime().try_into().ok()?,
            file.ctime_nsec().try_into().ok()?,
        );
        Some((file.ino(), SystemTime::UNIX_EPOCH + age))
    }
    #[cfg(not(unix))]
    Some((0, file.modified().ok()?))
}

/// Keeps Ctrl-C in a terminal from reaching the child.
pub fn shield_from_interrupts(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    // CREATE_NEW_PROCESS_GROUP
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(command, 0x200);
    command
}

/// Ends at Ctrl-C, and at SIGTERM where there is one.
#[cfg(feature = "signals")]
pub async fn stop_signal() -> io::Result<()> {
    #[cfg(unix)]
    if let Ok(mut terminate) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        return tokio::select! {
            interrupted = tokio::signal::ctrl_c() => interrupted,
            _ = terminate.recv() => Ok(()),
        };
    }
    tokio::signal::ctrl_c().await
}

/// How a system writes a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PathStyle {
    /// With `/`, from one root.
    Unix,
    /// With `\`, from a drive or a network share.
    Windows,
}

impl PathStyle {
    /// This system's.
    pub const NATIVE: PathStyle = if cfg!(windows) { PathStyle::Windows } else { PathStyle::Unix };

    /// The path of a `file:` URI's decoded host and path, if this system can reach it.
    pub fn path_of(self, host: &str, path: &str) -> Option<String> {
        let is_local = matches!(host, "" | "localhost");
        match self {
            PathStyle::Unix => is_local.then(|| path.to_owned()),
            // Some editors write a share as `file:////server/share`.
            PathStyle::Windows if is_local && path.starts_with("//") => {
                Some(path.replace('/', r"\"))
            }
            PathStyle::Windows if is_local => Some(path.trim_start_matches('/').replace('/', r"\")),
            PathStyle::Windows => Some(format!(r"\\{host}{}", path.replace('/', r"\"))),
        }
    }

    /// The reverse: what follows `file://`, before it is encoded.
    pub fn address_of(self, path: &str) -> String {
        if self == PathStyle::Unix {
            return path.to_owned();
        }
        let path = path.replace('\\', "/");
        match (path.strip_prefix("//?/UNC/"), path.strip_prefix("//?/"), path.strip_prefix("//")) {
            (Some(share), ..) | (_, None, Some(share)) => share.to_owned(),
            (_, drive, _) => format!("/{}", drive.unwrap_or(&path)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PathStyle::{Unix, Windows};

    #[test]
    fn windows_reaches_drives_and_shares_and_unix_no_other_host() {
        for (host, path, own, real) in [
            ("", "/c:/shop/a.py", r"c:\shop\a.py", r"\\?\c:\shop\a.py"),
            ("nas", "/code/a.py", r"\\nas\code\a.py", r"\\?\UNC\nas\code\a.py"),
        ] {
            assert_eq!(Windows.path_of(host, path).unwrap(), own);
            assert_eq!(
                [own, real].map(|it| Windows.address_of(it)),
                [(); 2].map(|()| format!("{host}{path}"))
            );
        }
        assert_eq!(Windows.path_of("", "//nas/code").unwrap(), r"\\nas\code");
        assert_eq!(Unix.path_of("localhost", "/a").unwrap(), "/a");
        assert_eq!(Unix.path_of("nas", "/a"), None);
    }
}
