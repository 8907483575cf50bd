//! The registered players: lists them, adds a class, and makes new keys. And their past homework.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::{Refusal, language, refuse};
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::players::{Class, Key, Member, class_list};
use crate::protocol::Challenge;
use crate::protocol::console::Pupil;
use crate::session::{self, Mistake};
use crate::store::{self, Enrolment};
use crate::view::text::Writer;
use crate::web::Shared;

pub async fn list(State(shared): State<Shared>) -> Response {
    pupils(&shared.terms.hall.members.all(), &[])
}

/// `challenges` lists only what is open.
pub async fn closed_homework(State(shared): State<Shared>) -> Result<Response, StatusCode> {
    const LISTED: usize = 30;
    let (hall, now) = (&shared.terms.hall, shared.terms.hall.now());
    let closed = hall.store.read(move |database| database.closed_homework(LISTED, now)).await;
    let closed = closed.or(Err(StatusCode::SERVICE_UNAVAILABLE))?;
    Ok(Json(Vec::from_iter(closed.iter().map(Challenge::from))).into_response())
}

#[derive(Deserialize)]
pub struct NewClass {
    class: String,
    list: String,
    lang: String,
    /// Without it, the list is only checked.
    #[serde(default)]
    confirmed: bool,
}

pub async fn add(
    State(shared): State<Shared>,
    Json(NewClass { class, list, lang, confirmed }): Json<NewClass>,
) -> Result<Response, Refusal> {
    let (hall, lang) = (&shared.terms.hall, language(&lang));
    let unfit = |why: String| (StatusCode::UNPROCESSABLE_ENTITY, why);
    let class = hall.members.class(&class).or_else(|| Class::new(&class).ok());
    let class = class.ok_or_else(|| unfit(text!(lang, "class-list-bad-class").into()))?;
    let names = class_list::read(list.as_bytes(), &class, &hall.members.all())
        .map_err(|refused| unfit(Writer::collect(lang, |writer| writer.refused_list(&refused))))?;
    if !confirmed {
        let class = Some(class.as_str());
        let checked =
            names.iter().map(|name| Pupil { id: None, name: name.as_str(), class, key: None });
        return Ok(Json(Vec::from_iter(checked)).into_response());
    }
    let keys = Key::several(names.len());
    carry_out(Enrolment::of_a_class(class, &names, &keys), &shared, lang).await?;
    let added = names.iter().filter_map(|name| hall.members.get(hall.members.owner(name)?));
    Ok(pupils(&Vec::from_iter(added), &keys))
}

#[derive(Deserialize)]
pub struct NewKeys {
    players: Vec<PlayerId>,
    lang: String,
}

pub async fn make_keys(
    State(shared): State<Shared>,
    Json(NewKeys { players, lang }): Json<NewKeys>,
) -> Result<Response, Refusal> {
    let (keys, lang) = (Key::several(players.len()), language(&lang));
    let members: Option<Vec<Member>> =
        players.iter().map(|&id| shared.terms.hall.members.get(id)).collect();
    let members = members.ok_or_else(|| refuse(lang, Mistake::NoSuchPlayer))?;
    carry_out(Enrolment::of_new_keys(&players, &keys), &shared, lang).await?;
    Ok(pupils(&members, &keys))
}

/// Keys are shown only once they are stored.
async fn carry_out(enrolment: Enrolment, shared: &Shared, lang: Lang) -> Result<(), Refusal> {
    let (journal, failed) = (&shared.terms.hall.journal, || refuse(lang, Mistake::StoreFailed));
    if journal.is_failing() {
        return Err(failed());
    }
    let outcome = session::enrol(&enrolment, &shared.terms.players).await.map_err(|_| failed())?;
    let changes = outcome.map_err(|refusal| match refusal {
        store::Refusal::Taken(_) => refuse(lang, Mistake::NameTaken),
        _ => refuse(lang, Mistake::NoSuchPlayer),
    })?;
    journal.stored(journal.write(changes)).await;
    Ok(())
}

fn pupils(members: &[Member], keys: &[Key]) -> Response {
    let pupil = |(at, member)| Pupil::new(member, keys.get::<usize>(at).copied());
    Json(Vec::from_iter(members.iter().enumerate().map(pupil))).into_response()
}
