//! The passes that a player's browsers hold in place of the key.
//!
//! A pass ends when the key is replaced, and at `logout`. A registered player's also ends soon after its
//! last connection, unless the device is their own.

use std::sync::Arc;

use futures_util::{FutureExt, TryFutureExt};
use serde::{Deserialize, Serialize};

use super::context::{Context, Switch};
use super::player::{Handle, Profile};
use super::{CommandError, Done, Event, Remark, identity};
use crate::players::{Key, PASS_LIFE, Pass, PassStub};
use crate::session::command::PassRequest;
use crate::time::RunningTime;

/// Past this many, a pass on a shared computer ends, or else the oldest.
const MAX_PASSES: usize = 16;

/// They are part of the data file's format. The oldest comes first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Passes(Arc<[Issued]>);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Issued {
    stub: PassStub,
    device: Device,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Device {
    Own,
    /// A shared computer on which the player is connected.
    InUse,
    /// A shared computer. A guest's pass holds past this time, since no slip could bring a guest back.
    Until(RunningTime),
}

impl Passes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The connection that has used a pass ended at this time.
    pub fn release(&mut self, now: RunningTime) {
        self.change(|it| it.device == Device::InUse, Device::Until(now + PASS_LIFE));
    }

    fn find(&self, pass: Pass) -> Option<&Issued> {
        self.0.iter().find(|issued| pass.fits(&issued.stub))
    }

    fn add(&mut self, issued: Issued) {
        let mut all = self.0.to_vec();
        if all.len() >= MAX_PASSES {
            all.remove(all.iter().position(|it| it.device != Device::Own).unwrap_or(0));
        }
        all.push(issued);
        self.0 = all.into();
    }

    fn change(&mut self, is_meant: impl Fn(&Issued) -> bool, device: Device) {
        if self.0.iter().any(&is_meant) {
            let changed = |it: &Issued| if is_meant(it) { Issued { device, ..*it } } else { *it };
            self.0 = self.0.iter().map(changed).collect();
        }
    }
}

pub fn obey(wish: PassRequest, cx: &mut Context<'_>) -> Done {
    match wish {
        PassRequest::Issue { key, is_own_device } => issue(key, is_own_device, cx),
        PassRequest::Check(typed) => check(&typed, cx),
        PassRequest::ShowKey => show_key(cx),
    }
}

pub fn log_in(pass: Pass, cx: &mut Context<'_>) -> Done {
    cx.after(holder(pass, cx), move |_, cx, player| {
        cx.out.switch = Some(Switch::LogIn(player, Some(pass)));
        Ok(())
    })
}

/// Keeps the connection's pass from ending while a registered player uses it.
pub fn hold(cx: &mut Context<'_>) {
    if let Some(pass) = cx.caller.pass.as_deref().filter(|_| cx.profile.member.is_some()) {
        let is_meant = |it: &Issued| it.device != Device::Own && pass.fits(&it.stub);
        cx.profile.passes.change(is_meant, Device::InUse);
    }
}

/// Ends the connection's pass, if it has one.
pub fn end(cx: &mut Context<'_>) {
    if let Some(pass) = cx.caller.pass.take() {
        let others = cx.profile.passes.0.iter().filter(|it| !pass.fits(&it.stub));
        cx.profile.passes = Passes(others.copied().collect());
        cx.wait_for(cx.hall.journal.receipt());
    }
}

fn issue(key: Key, is_own_device: bool, cx: &mut Context<'_>) -> Done {
    if cx.profile.key != Some(key.hash()) {
        return Err(CommandError::WrongKey { is_void: false });
    }
    cx.check_the_journal()?;
    end(cx);
    let pass = cx.hall.roll(|dice| Pass::random(cx.who().id, dice));
    let device = if is_own_device { Device::Own } else { Device::Until(RunningTime::default()) };
    cx.profile.passes.add(Issued { stub: pass.stub(key), device });
    cx.caller.pass = Some(Box::new(pass));
    hold(cx);
    cx.wait_for(cx.hall.journal.receipt());
    cx.answer(Remark::Pass(pass))
}

/// Tells whose key or pass this is, and logs nobody in.
fn check(typed: &str, cx: &mut Context<'_>) -> Done {
    let found = match Pass::read(typed) {
        Some(pass) => holder(pass, cx).left_future(),
        None => identity::holder(typed, cx)?.right_future(),
    };
    let describe = |player: Handle| {
        let Profile { who, member, .. } = &player.lock().profile;
        Remark::Owner { player: who.id, name: who.name.clone(), is_registered: member.is_some() }
    };
    cx.after(found.map_ok(describe), |_, cx, owner| cx.answer(owner))
}

/// Whoever sits down at a shared computer must not be able to take a registered player's key away.
fn show_key(cx: &mut Context<'_>) -> Done {
    let pass = *cx.caller.pass.as_deref().ok_or(CommandError::PassEnded)?;
    let issued = cx.profile.passes.find(pass).ok_or(CommandError::PassEnded)?;
    if issued.device != Device::Own && cx.profile.member.is_some() {
        return Err(CommandError::SharedComputer);
    }
    let key = present_key(pass, issued, cx.profile)?;
    cx.answer(Event::Key(key))
}

fn present_key(pass: Pass, issued: &Issued, profile: &Profile) -> Result<Key, CommandError> {
    let key = pass.unseal(&issued.stub).filter(|key| Some(key.hash()) == profile.key);
    key.ok_or(CommandError::WrongKey { is_void: true })
}

/// Finds the player whom a pass still stands for.
fn holder(
    pass: Pass,
    cx: &Context<'_>,
) -> impl Future<Output = Result<Handle, CommandError>> + use<> {
    let (directory, who, lang) = (cx.directory.clone(), cx.who().clone(), cx.profile.lang);
    let runner = cx.runner();
    async move {
        let handle = directory.find_by_id(pass.player, who, lang, runner).await?;
        let player = handle.lock();
        let issued = player.profile.passes.find(pass).ok_or(CommandError::PassEnded)?;
        present_key(pass, issued, &player.profile)?;
        let now = directory.hall.clock.running();
        let has_run_out = matches!(issued.device, Device::Until(end) if end <= now);
        if has_run_out && player.profile.member.is_some() {
            return Err(CommandError::PassEnded);
        }
        Ok(handle.clone())
    }
}
