//! Writing a file so that a failure loses nothing. Every file that flopwise writes comes through here.
//!
//! The bytes go to a temporary file beside the target, which is renamed over it once they are all
//! on the disk. A rename replaces a name and not what the name leads to, so symbolic links are
//! followed first, and anything that is not an ordinary file is written to directly.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Linux follows this many links in a row, and takes more for a loop.
const MAX_LINKS: usize = 40;

/// The entries of these folders stand for files that are already open. `/dev/stdout` leads there.
const OPEN_FILE_FOLDERS: [&str; 2] = ["/proc", "/dev/fd"];

/// What to do when there is already a file at the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfTaken {
    Replace,
    Keep,
}

/// Returns whether the file was written, which it is unless one is there and is to be kept.
pub fn write_whole(path: &Path, bytes: &[u8], if_taken: IfTaken) -> io::Result<bool> {
    let Some(mut file) = PendingFile::create(path, if_taken)? else {
        return Ok(false);
    };
    file.write(bytes)?;
    file.finish()
}

/// A file that is being written. Dropping it leaves whatever was at its path.
pub enum PendingFile {
    Temporary {
        file: NamedTempFile,
        target: PathBuf,
        if_taken: IfTaken,
    },
    /// A pipe or a device.
    Direct(File),
}

impl PendingFile {
    /// `None` if a file is there and is to be kept.
    pub fn create(path: &Path, if_taken: IfTaken) -> io::Result<Option<Self>> {
        let existing = match fs::metadata(path) {
            Ok(metadata) => Some(metadata),
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            Err(cause) => return Err(cause),
        };
        if existing.as_ref().is_some_and(Metadata::is_file) && if_taken == IfTaken::Keep {
            return Ok(None);
        }

        let target = follow_links(path)?;
        if let Some(metadata) = &existing {
            // This refuses a read-only file, which a rename would not.
            let file = OpenOptions::new().append(true).open(&target)?;
            if !metadata.is_file() || stands_for_open_file(&target) {
                return Ok(Some(Self::Direct(file)));
            }
        }
        // A rename works only within one file system, so the temporary file is in the same folder.
        // It is created like any other file, and so obeys the umask.
        let file =
            tempfile::Builder::new().make_in(folder_of(&target), |path| File::create_new(path))?;
        if let Some(replaced) = &existing {
            copy_access(replaced, file.as_file())?;
        }
        Ok(Some(Self::Temporary {
            file,
            target,
            if_taken,
        }))
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Temporary { file, .. } => file.as_file_mut().write_all(bytes),
            Self::Direct(file) => file.write_all(bytes),
        }
    }

    /// Returns false if another program has taken the name meanwhile, and its file is to be kept.
    pub fn finish(self) -> io::Result<bool> {
        let Self::Temporary {
            file,
            target,
            if_taken,
        } = self
        else {
            return Ok(true);
        };
        file.as_file().sync_all()?;
        let renamed = match if_taken {
            IfTaken::Replace => file.persist(&target),
            IfTaken::Keep => file.persist_noclobber(&target),
        };
        match renamed {
            Ok(_) => Ok(true),
            Err(_) if if_taken == IfTaken::Keep && target.exists() => Ok(false),
            Err(failed) => Err(failed.error),
        }
    }
}

/// The path at the end of any symbolic links. There need not be a file there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() || stands_for_open_file(&path) {
            return Ok(path);
        }
        path = folder_of(&path).join(path.read_link()?);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

fn stands_for_open_file(path: &Path) -> bool {
    let Ok(folder) = folder_of(path).canonicalize() else {
        return false;
    };
    OPEN_FILE_FOLDERS
        .iter()
        .any(|known| folder.starts_with(known))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Gives `file` the permissions of the one that it replaces, and its owners where that is allowed.
fn copy_access(replaced: &Metadata, file: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Any member may give a file to a group, but only root may give it to another user.
        let _ = fchown(file, None, Some(replaced.gid()));
        let _ = fchown(file, Some(replaced.uid()), None);
    }
    // A file system without permissions, such as FAT, may refuse to set any.
    if file.metadata()?.permissions() != replaced.permissions() {
        file.set_permissions(replaced.permissions())?;
    }
    Ok(())
}
