//! An SSH key that stands for a player.
//!
//! It is tied to the player's own key, so whatever replaces or revokes that unties it too.

use crate::session::context::Context;
use crate::store::Change;
use crate::view::event::AccountEvent;

pub fn tie(cx: &mut Context<'_>) {
    let (Some(proof), Some(own)) = (&mut cx.caller.ssh_proof, cx.profile.key) else { return };
    if cx.hall.journal.is_overloaded() {
        return;
    }
    proof.is_tied = true;
    let receipt = cx.hall.record(Change::Tie(proof.key, Some((cx.profile.who.id, own))));
    tracing::info!(event = "ssh_key_tied");
    cx.tell(AccountEvent::SshKeyTied { name: cx.who().name.clone() });
    cx.wait_for(receipt);
}

pub fn untie(cx: &mut Context<'_>) {
    let Some(proof) = cx.caller.ssh_proof.as_mut().filter(|proof| proof.is_tied) else { return };
    proof.is_tied = false;
    let receipt = cx.hall.record(Change::Tie(proof.key, None));
    tracing::info!(event = "ssh_key_untied");
    cx.tell(AccountEvent::SshKeyUntied);
    cx.wait_for(receipt);
}
