//! Zip files, which is how GGPoker hands out its histories.
//!
//! A file inside one goes by a path through it, such as `march.zip/GG20260314.txt`.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use zip::ZipArchive;
use zip::result::ZipError;

use crate::error::{Error, Result};
use crate::{input, limits, text};

pub struct Archive(ZipArchive<BufReader<File>>);

pub fn is_archive(path: &Path) -> bool {
    input::has_extension(path, &["zip"]) && !path.is_dir()
}

/// For a path through a zip file: that file, and the name inside it.
pub fn split_path(path: &Path) -> Option<(&Path, String)> {
    let mut folders = path.ancestors().skip(1);
    let archive = folders.find(|folder| is_archive(folder) && folder.is_file())?;
    let inside = path.strip_prefix(archive).ok()?;
    Some((archive, inside.to_string_lossy().replace('\\', "/")))
}

fn damaged(cause: ZipError) -> Error {
    Error::input(format!(
        "the zip file is damaged, or of a kind that cannot be read: {cause}"
    ))
}

impl Archive {
    /// Refuses one that would unpack past the limits, before any of it is unpacked.
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(|cause| input::unreadable(&cause))?;
        let packed = file.metadata().map_or(0, |facts| facts.len());
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        let mut unpacked: u64 = 0;
        for index in 0..zip.len() {
            unpacked = unpacked.saturating_add(zip.by_index_raw(index).map_err(damaged)?.size());
        }

        let most = (packed.saturating_mul(limits::ZIP_RATIO))
            .clamp(limits::SMALL_ZIP_BYTES, limits::ZIP_BYTES);
        if unpacked > most {
            let megabytes = |bytes: u64| text::grouped(bytes / limits::MEGABYTE as u64);
            return Err(Error::input(format!(
                "the zip file unpacks to {} MB, and the limit for one of its size is {} MB",
                megabytes(unpacked),
                megabytes(most)
            )));
        }
        Ok(Self(zip))
    }

    /// By their names.
    pub fn files(&mut self) -> Vec<PackedFile> {
        let mut files = Vec::new();
        for index in 0..self.0.len() {
            if let Ok(file) = self.0.by_index_raw(index)
                && file.is_file()
            {
                let name = input::decode(file.name_raw()).replace('\\', "/");
                files.push(PackedFile {
                    name: name.trim_start_matches('/').to_owned(),
                    bytes: file.compressed_size(),
                    index,
                });
            }
        }
        files.sort();
        files
    }

    pub fn unpack(&mut self, file: &PackedFile) -> Result<impl Read> {
        self.0.by_index(file.index).map_err(damaged)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct PackedFile {
    pub name: String,
    /// Its packed size.
    pub bytes: u64,
    index: usize,
}
