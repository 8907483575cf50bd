//! The commands by which a browser gets a pass, and keeps or ends it.

use crate::command::PassRequest;
use crate::players::{Key, PASS_IDLE_TIMEOUT, Pass};
use crate::session::context::{Context, Credential, Done, Login};
use crate::session::state::{Device, IssuedPass, Profile};
use crate::time::RunningTime;
use crate::view::error::{AccountError, CommandError};
use crate::view::event::AccountEvent;

pub fn obey(request: PassRequest, cx: &mut Context<'_>) -> Done {
    match request {
        PassRequest::Issue { key, is_own_device } => issue(key, is_own_device, cx),
        PassRequest::Check(typed) => {
            cx.out.login = Some(Login::Check(credential(&typed)?));
            Ok(())
        }
        PassRequest::ShowKey => show_key(cx),
    }
}

/// Reads a key or a pass.
pub fn credential(typed: &str) -> Result<Credential, CommandError> {
    if let Some(pass) = Pass::read(typed) {
        return Ok(Credential::Pass(pass));
    }
    let key = Key::read(typed).ok_or(AccountError::WrongKey { is_void: false })?;
    Ok(Credential::Key(key.hash()))
}

/// Keeps the connection's pass from ending while a registered player uses it.
pub fn hold(cx: &mut Context<'_>) {
    if let Some(pass) = cx.caller.pass.as_deref().filter(|_| cx.profile.member.is_some()) {
        cx.profile.passes.hold(*pass);
    }
}

/// Ends the connection's pass, if it has one.
pub fn end(cx: &mut Context<'_>) {
    if let Some(pass) = cx.caller.pass.take() {
        cx.profile.passes.end(*pass);
        cx.wait_for_journal();
    }
}

fn issue(key: Key, is_own_device: bool, cx: &mut Context<'_>) -> Done {
    if cx.profile.key != Some(key.hash()) {
        return Err(AccountError::WrongKey { is_void: false }.into());
    }
    cx.check_journal()?;
    end(cx);
    let pass = cx.dice().roll(|dice| Pass::random(cx.who().id, dice));
    let device = if is_own_device { Device::Own } else { Device::Until(RunningTime::default()) };
    cx.profile.passes.add(IssuedPass { stub: pass.stub(key), device });
    cx.caller.pass = Some(Box::new(pass));
    hold(cx);
    cx.wait_for_journal();
    cx.answer(AccountEvent::Pass { pass, minutes: PASS_IDLE_TIMEOUT.as_secs() / 60 })
}

/// Whoever sits down at a shared computer must not be able to take a registered player's key away.
fn show_key(cx: &mut Context<'_>) -> Done {
    let pass = *cx.caller.pass.as_deref().ok_or(AccountError::PassEnded)?;
    let issued = cx.profile.passes.find(pass).ok_or(AccountError::PassEnded)?;
    if issued.device != Device::Own && cx.profile.member.is_some() {
        return Err(AccountError::SharedComputer.into());
    }
    let key = present_key(pass, issued, cx.profile)?;
    cx.answer(AccountEvent::Key { key })
}

fn present_key(pass: Pass, issued: &IssuedPass, profile: &Profile) -> Result<Key, CommandError> {
    let key = pass.unseal(&issued.stub).filter(|key| Some(key.hash()) == profile.key);
    key.ok_or(AccountError::WrongKey { is_void: true }.into())
}

/// Fails unless the pass still stands for this player.
pub fn check_holder(pass: Pass, profile: &Profile, now: RunningTime) -> Done {
    let issued = profile.passes.find(pass).ok_or(AccountError::PassEnded)?;
    present_key(pass, issued, profile)?;
    let has_run_out = matches!(issued.device, Device::Until(end) if end <= now);
    if has_run_out && profile.member.is_some() {
        return Err(AccountError::PassEnded.into());
    }
    Ok(())
}
