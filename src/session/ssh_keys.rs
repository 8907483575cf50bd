//! An SSH key that stands for a player.
//!
//! It is tied to the player's own key, so whatever replaces or revokes that unties it too.

use futures_util::FutureExt;

use super::context::{Context, Switch};
use super::{CommandError, Done, Remark, activity};
use crate::players::{SshKey, log};
use crate::store::Change;

/// The key that a connection has proved.
#[derive(Clone, Copy)]
pub struct Proof {
    key: SshKey,
    is_tied: bool,
}

/// Turns to the player whom the key stands for, or else shows a guest the menu.
pub fn recognise(key: SshKey, cx: &mut Context<'_>) -> Done {
    let (directory, who, lang) = (cx.directory.clone(), cx.who().clone(), cx.profile.lang);
    let runner = cx.runner();
    let find = async move {
        let tied = runner.clone().read(move |database| database.tied_to(key)).await?;
        directory
            .find(tied.ok_or(CommandError::WrongKey { is_void: false })?, who, lang, runner)
            .await
    };
    cx.after(find.map(Ok), move |_, cx, found| {
        cx.caller.proof = Some(Box::new(Proof { key, is_tied: found.is_ok() }));
        if found.is_err() {
            activity::tell_menu(cx);
        }
        match found {
            Err(CommandError::WrongKey { .. }) => {}
            found => cx.out.switch = Some(Switch::Recognised(found?)),
        }
        Ok(())
    })
}

pub fn tie(cx: &mut Context<'_>) {
    let (Some(proof), Some(own)) = (&mut cx.caller.proof, cx.profile.key) else { return };
    if cx.hall.journal.is_overloaded() {
        return;
    }
    proof.is_tied = true;
    let receipt = cx.hall.record([Change::Tie(proof.key, Some((cx.profile.who.id, own)))]);
    log!(info, cx.who(), "ssh_key_tied");
    cx.tell(Remark::SshKeyTied(cx.who().name.clone()));
    cx.wait_for(receipt);
}

pub fn untie(cx: &mut Context<'_>) {
    let Some(proof) = cx.caller.proof.as_mut().filter(|proof| proof.is_tied) else { return };
    proof.is_tied = false;
    let receipt = cx.hall.record([Change::Tie(proof.key, None)]);
    log!(info, cx.who(), "ssh_key_untied");
    cx.tell(Remark::SshKeyUntied);
    cx.wait_for(receipt);
}
