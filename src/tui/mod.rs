pub enum Opening {
    AsLeft,
    Spot(String),
    Request(Box<crate::Request>),
}
#[derive(serde::Deserialize)]
pub struct Form {}
impl Form {
    pub fn summary(&self) -> String {
        String::new()
    }
}
pub fn run(_: crate::config::Home, _: Opening, _: bool) -> crate::error::Result<()> {
    Err(crate::Error::input("give a command; `flopwise --help` lists them"))
}
