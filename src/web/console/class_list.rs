//! Checks a class list, and adds its pupils.

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::classes::{apply, class_named};
use super::{ApiError, language, unprocessable};
use crate::players::Key;
use crate::players::class_list::{self, Choices, List, Plan, Refused, Unread};
use crate::store::Enrolment;
use crate::view::protocol::console::{CheckedList, Pupil};
use crate::view::text::Writer;
use crate::web::AppState;

#[derive(Deserialize)]
pub struct Params {
    class: String,
    lang: String,
    sheet: Option<String>,
    /// The numbers of the columns that have the names, with commas between them.
    columns: Option<String>,
    first_row: Option<usize>,
    /// Unless this is set, the list is only checked.
    #[serde(default)]
    confirmed: bool,
}

/// The body is the file, or the pasted text. The answer is a `CheckedList`, or a `Doubt`.
pub async fn add(
    State(shared): State<AppState>,
    Query(Params { class, lang, sheet, columns, first_row, confirmed }): Query<Params>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, ApiError> {
    let hall = &shared.config.hall;
    let lang = language(&lang);
    let refuse =
        |why: Refused| unprocessable(Writer::collect(lang, |writer| writer.refused_list(&why)));
    let class = class_named(&class, hall, lang)?;
    let body = body.map_err(|_| refuse(Refused::TooLarge))?;
    let columns = columns.iter().flat_map(|all| all.split(',')).map(String::from).collect();
    let read = tokio::task::spawn_blocking({
        let hall = hall.clone();
        let class = class.clone();
        move || {
            let choices = Choices { sheet, columns, first_row };
            let List { names, left_out } = class_list::read(&body, &class, &choices)?;
            Ok((Plan::new(names, &class, &hall.members.all()), left_out))
        }
    });
    let (Plan { newcomers, present }, left_out) = match read.await {
        Ok(Ok(read)) => read,
        Ok(Err(Unread::Doubt(doubt))) => return Ok(Json(doubt).into_response()),
        Ok(Err(Unread::Refused(why))) => return Err(refuse(why)),
        Err(_) => return Err(refuse(Refused::Unreadable)),
    };

    let keys = Key::several(if confirmed { newcomers.len() } else { 0 });
    if !keys.is_empty() {
        apply(Enrolment::of_a_class(class.clone(), &newcomers, &keys), &shared, lang).await?;
    }
    let pupils = newcomers.iter().enumerate().map(|(at, newcomer)| {
        let key = keys.get(at).copied();
        let id = key.and_then(|_| hall.members.owner(&newcomer.name));
        Pupil::newcomer(newcomer, &class, id, key)
    });
    let list = CheckedList {
        class: class.as_str(),
        newcomers: pupils.collect(),
        present: present.iter().map(|member| Pupil::new(member, None)).collect(),
        left_out,
    };
    Ok(Json(list).into_response())
}
