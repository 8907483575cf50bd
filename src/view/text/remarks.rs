//! One-sentence events, news and farewells.

use super::lists::table_heading;
use super::{Writer, clock, fact, pick, say, title};
use crate::game::{Kind, Variant};
use crate::hall::{News, Refusal, WatchEnd};
use crate::leaderboard::Scope;
use crate::session::{Farewell, Remark};

impl Writer<'_> {
    #[rustfmt::skip]
    pub(super) fn remark(&mut self, remark: &Remark) {
        let lang = self.lang;
        let switch = |on: &bool| if *on { pick!(lang, "on", "sees", "açık") } else { pick!(lang, "off", "väljas", "kapalı") };
        match remark {
            Remark::NameSet(name) => say!(self,
                "You are now {name}.",
                "Sinu nimi on nüüd {name}.",
                "Adın artık {name}."),
            Remark::LangSet => say!(self,
                "The language is English.",
                "Keel on eesti keel.",
                "Dil artık Türkçe."),
            Remark::ViewSet(view) => {
                let view: &str = view.into();
                say!(self, "The view is {view}.", "Vaade on {view}.", "Görünüm: {view}.");
            }
            Remark::ColorSet(on) => {
                let on = switch(on);
                say!(self, "Colour is {on}.", "Värvid on {on}.", "Renkler {on}.");
            }
            Remark::NewsSet(on) => {
                let on = switch(on);
                say!(self, "News is {on}.", "Uudised on {on}.", "Haberler {on}.");
            }
            Remark::WatchableSet(true) => say!(self,
                "Others may watch your games.",
                "Teised võivad sinu mänge jälgida.",
                "Başkaları oyunlarını izleyebilir."),
            Remark::WatchableSet(false) => say!(self,
                "Nobody may watch your games. `watch on` undoes this.",
                "Keegi ei saa sinu mänge jälgida. `jälgi sees` lubab taas.",
                "Oyunlarını kimse izleyemez. `izle açık` bunu geri alır."),
            Remark::Cancelled => say!(self,
                "Nothing has changed.",
                "Midagi ei muutunud.",
                "Hiçbir şey değişmedi."),
            Remark::LeavingGame => say!(self,
                "That would abandon your ranked game.",
                "Sellega jätaksid pooleli mängu, mis läheb edetabelisse.",
                "Bu, sıralamalı oyununu yarıda bırakır."),
            Remark::LeavingRace => say!(self,
                "That would take you out of the race.",
                "Sellega lahkuksid võistluselt.",
                "Bu, seni yarıştan çıkarır."),
            Remark::Unranking => say!(self,
                "The coach's help makes this game unranked.",
                "Treeneri abiga ei lähe see mäng edetabelisse.",
                "Koçtan yardım alırsan bu oyun sıralamaya girmez."),
            Remark::NameWanted(name) => say!(self,
                "Top ten! Type your name, or press Enter to keep \"{name}\".",
                "Oled esikümnes! Sisesta nimi või vajuta Enter, et jääks \"{name}\".",
                "İlk ondasın! Adını yaz ya da \"{name}\" kalsın diye Enter'a bas."),
            Remark::TableMissed { to_beat } => say!(self,
                "Not in the top ten this time: that takes fewer than {to_beat}.",
                "Seekord esikümnesse ei jõudnud: selleks on vaja vähem kui {to_beat}.",
                "Bu kez ilk ona giremedin: puanın şundan az olmalı: {to_beat}."),
            Remark::TablesFull => say!(self,
                "This result is unranked: the leaderboard has no room for another table.",
                "See tulemus ei lähe edetabelisse: uuele tabelile pole ruumi.",
                "Bu sonuç sıralamaya girmiyor: yeni tabloya yer kalmadı."),
            Remark::ResultNotStored => say!(self,
                "Sorry, this result could not be saved: the server's disk failed. Tell the host.",
                "Kahjuks ei saanud tulemust salvestada: serveri ketas tõrgub. Ütle korraldajale.",
                "Üzgünüz, sonuç kaydedilemedi: sunucunun diski hata verdi. Yöneticiye söyle."),
            Remark::NameNotStored => say!(self,
                "Sorry, the name could not be saved: the server's disk failed. Your result keeps the earlier one.",
                "Kahjuks ei saanud nime salvestada: serveri ketas tõrgub. Tulemusele jääb senine nimi.",
                "Üzgünüz, ad kaydedilemedi: sunucunun diski hata verdi. Sonucun önceki adla kalıyor."),
            Remark::Clearing(scope) => {
                let tables = self.scope(*scope);
                say!(self,
                    "{tables} would be emptied, for everybody.",
                    "{tables} puhastatakse kõigi jaoks.",
                    "{tables} herkes için temizlenecek.");
            }
            Remark::Cleared(scope) => {
                let (tables, variant) = self.scope_and_variant(*scope);
                fact!(self, "{tables} cleared", "{tables} puhastatud{variant}", "{tables} temizlendi");
                say!(self,
                    "`restore` undoes this, with the same table named.",
                    "Sama tabeliga `taasta` võtab selle tagasi.",
                    "Aynı tabloyla `geri al` bunu geri alır.");
            }
            Remark::Restored(scope) => {
                let (tables, variant) = self.scope_and_variant(*scope);
                fact!(self, "{tables} restored", "{tables} taastatud{variant}", "{tables} geri alındı");
            }
            Remark::AdminGranted => say!(self,
                "You have the host's rights on this connection. `help admin` lists them.",
                "Sul on selles ühenduses korraldaja õigused. `abi admin` loetleb need.",
                "Bu bağlantıda yönetici yetkin var. `yardım admin` bunları listeler."),
            Remark::Announced => say!(self, "Announced.", "Teade on saadetud.", "Duyuruldu."),
            Remark::Kicked(name) => say!(self,
                "You have put {name} out.",
                "Välja saadetud: {name}.",
                "Çıkarıldı: {name}."),
            Remark::AddressShared { address, own: true, players } => say!(self,
                "Warning: you share {address} yourself (players there: {players}). This connection would stay, but you could not open another.",
                "Hoiatus: {address} on ka sinu aadress (mängijaid seal: {players}). See ühendus jääks alles, aga uut sa avada ei saaks.",
                "Uyarı: {address} senin de adresin (oradaki oyuncular: {players}). Bu bağlantı kalır ama yenisini açamazsın."),
            Remark::AddressShared { address, own: false, players } => say!(self,
                "Warning: {players} players share {address}, and all of them would be put out.",
                "Hoiatus: aadressi {address} jagab {players} mängijat ja nad kõik saadetaks välja.",
                "Uyarı: {address} adresini {players} oyuncu paylaşıyor ve hepsi çıkarılır."),
            Remark::Banned(address) => say!(self,
                "Banned {address}. `unban {address}` undoes this.",
                "Aadress {address} on keelatud. `luba {address}` võtab selle tagasi.",
                "{address} yasaklandı. `affet {address}` bunu geri alır."),
            Remark::Unbanned(address) => say!(self,
                "Unbanned {address}.",
                "Aadress {address} on taas lubatud.",
                "{address} yasağı kaldırıldı."),
            Remark::Removed(name) => say!(self,
                "Removed the result of {name}.",
                "Eemaldatud tulemus: {name}.",
                "Silinen sonuç: {name}."),
            Remark::TakenOver => say!(self,
                "Your game was resumed on another connection, and goes on there.",
                "Sinu mängu jätkati teises ühenduses ja see käib nüüd seal.",
                "Oyunun başka bir bağlantıda sürdürüldü ve orada devam ediyor."),
            Remark::Idle(left) => {
                let left = clock(*left);
                say!(self,
                    "Still there? This idle connection closes in {left} unless you press Enter.",
                    "Kas oled veel siin? Ühendus suletakse {left} pärast, kui sa ei vajuta Enter.",
                    "Orada mısın? Enter'a basmazsan bağlantı {left} sonra kapanacak.");
            }
            Remark::RaceOpened => say!(self,
                "Your room is open. Type `start` when everybody is in. Also: `watch` in place of playing, `limit 5m`, `bot easy`, `kick NAME`.",
                "Ruum on avatud. Kui kõik on kohal, sisesta `alusta`. Veel: `jälgi` mängimise asemel, `aeg 5m`, `robot kerge`, `viska NIMI`.",
                "Odan açıldı. Herkes gelince `başla` yaz. Ayrıca: oynamak yerine `izle`, `süre 5m`, `bot kolay`, `kov AD`."),
            Remark::Joined => say!(self,
                "You are in. The race begins when its opener starts it.",
                "Oled sees. Võistlus algab, kui avaja selle käivitab.",
                "Katıldın. Yarış, odayı açan başlatınca başlar."),
            Remark::NameTip => say!(self,
                "You are still a guest. Type `name` and your name, like `name Ada`.",
                "Oled veel külaline. Sisesta `nimi` ja oma nimi, nt `nimi Ada`.",
                "Hâlâ konuksun. `isim` ve adını yaz, örneğin `isim Ada`."),
            Remark::OnlyWatching => say!(self,
                "You are watching. Between races, `join` and the code puts you in the next.",
                "Oled pealtvaataja. Võistluste vahel viib `liitu` koos koodiga järgmisesse.",
                "İzliyorsun. Yarışlar arasında `katıl` ve kod, seni sonrakine sokar."),
            Remark::NowOpener => say!(self,
                "You are now this room's opener: you `start` and `end` its races.",
                "Oled nüüd selle ruumi avaja: sinu käsud on `alusta` ja `lõpp`.",
                "Oda artık sende: yarışı `başla` ve `bitir` ile sen yönetirsin."),
            Remark::LimitSet(limit) => {
                let limit = clock(*limit);
                say!(self, "The time limit is {limit}.", "Ajapiir on {limit}.", "Süre sınırı {limit}.");
            }
            Remark::RaceStarted => say!(self, "The race is on!", "Võistlus algas!", "Yarış başladı!"),
            Remark::WaitingForOthers => say!(self,
                "Your place comes when the race ends. `watch` follows the others meanwhile.",
                "Koht selgub võistluse lõpus. Seni näitab `jälgi` teiste seisu.",
                "Derecen yarış bitince belli olur. O zamana dek `izle` ötekileri gösterir."),
            Remark::RaceEnded => say!(self, "The race is over.", "Võistlus on läbi.", "Yarış bitti."),
            Remark::Rematch => say!(self,
                "A rematch is open, with everybody here in it.",
                "Kordusvõistlus on avatud ja kõik siinolijad on selles.",
                "Rövanş açıldı, buradaki herkes katılıyor."),
            Remark::LeftRoom => say!(self,
                "You have left the race's room.",
                "Lahkusid võistlusruumist.",
                "Yarış odasından çıktın."),
            Remark::PutOut => say!(self,
                "The opener has put you out of the race's room.",
                "Avaja saatis su võistlusruumist välja.",
                "Odayı açan seni yarıştan çıkardı."),
            Remark::RoomClosed => say!(self,
                "The race's room has closed.",
                "Võistlusruum suleti.",
                "Yarış odası kapandı."),
            Remark::Watching(name) => say!(self,
                "You are watching {name}. `stop` ends that.",
                "Jälgid mängijat {name}. `stopp` lõpetab.",
                "İzlediğin oyuncu: {name}. `dur` ile bırakırsın."),
            Remark::NowPlaying(name, kind) => {
                let game = title(*kind, lang);
                say!(self, "The game of {name}: {game}.", "Mängija {name} mäng: {game}.", "Oyuncu {name}, oyun: {game}.");
            }
            Remark::NotPlaying(name) => say!(self,
                "Waiting for {name} to start a game.",
                "Ootame, et {name} mängu alustaks.",
                "Oyuna başlaması bekleniyor: {name}."),
            Remark::WatchEnded(name, why) => {
                say!(self,
                    "You are no longer watching {name}.",
                    "Sa ei jälgi enam mängijat {name}.",
                    "Artık izlemiyorsun: {name}.");
                self.why_not_watchable(*why);
            }
            Remark::ReplayKeys => say!(self,
                "Step with `next` and `back` (n and b, or the arrows), jump with `first`, `last` or a move's number, and leave with `stop`.",
                "Keri käskudega `edasi` ja `tagasi` (või nooltega), hüppa käskudega `esimene`, `viimane` või käigu numbriga, lõpeta käsuga `stopp`.",
                "`ileri` ve `geri` ile (ya da oklarla) sar; `ilk`, `son` ya da hamle numarasıyla atla; `dur` ile çık."),
        }
    }

    pub(super) fn why_not_watchable(&mut self, why: WatchEnd) {
        match why {
            WatchEnd::Left => {
                say!(self, "That player has left.", "See mängija lahkus.", "O oyuncu ayrıldı.")
            }
            WatchEnd::Refused => say!(
                self,
                "That player does not want spectators.",
                "See mängija ei soovi pealtvaatajaid.",
                "O oyuncu izleyici istemiyor.",
            ),
            WatchEnd::Racing => say!(
                self,
                "That player is in a race, where boards are secret. `watch` takes its code too.",
                "See mängija on võistlusel, kus lauad on salajased. `jälgi` võtab ka selle koodi.",
                "O oyuncu bir yarışta ve tahtalar gizli. `izle` yarışın koduyla da çalışır.",
            ),
        }
    }

    pub fn news(&mut self, news: &News) {
        match news {
            News::FirstPlace { name, kind, score, .. } => {
                let game = title(*kind, self.lang);
                fact!(
                    self,
                    "{name} takes first place in {game}, with {score}.",
                    "{name} tõusis esikohale: {game}, tulemus {score}.",
                    "{name} birinci oldu: {game}, puan {score}.",
                );
            }
            News::RaceOpened { name, kind, code, .. } => {
                let game = title(*kind, self.lang);
                fact!(
                    self,
                    "{name} opens a race of {game}: join {code}",
                    "{name} avas võistluse ({game}): liitu {code}",
                    "{name} bir yarış açtı ({game}): katıl {code}",
                );
            }
            News::Announcement(text) => {
                fact!(self, "The host says: {text}", "Korraldaja: {text}", "Yönetici: {text}");
            }
        }
    }

    #[rustfmt::skip]
    pub(super) fn farewell(&mut self, farewell: Farewell) {
        match farewell {
            Farewell::Quit => say!(self, "Goodbye, and come again!", "Head aega!", "Hoşça kal, yine bekleriz!"),
            Farewell::Idle => say!(self,
                "This connection was idle for too long, and is closing.",
                "Ühendus oli liiga kaua jõude ja suletakse.",
                "Bağlantı çok uzun süre boş kaldığı için kapanıyor."),
            Farewell::Kicked => say!(self,
                "The host has kicked you off this server.",
                "Korraldaja saatis su serverist välja.",
                "Yönetici seni sunucudan çıkardı."),
            Farewell::Banned => self.refusal(Refusal::Banned),
            Farewell::Shutdown => self.refusal(Refusal::Closing),
        }
    }

    #[rustfmt::skip]
    pub fn refusal(&mut self, refusal: Refusal) {
        match refusal {
            Refusal::Full => say!(self,
                "Sorry, the server is full. Try again in a while.",
                "Kahjuks on server täis. Proovi veidi hiljem.",
                "Üzgünüz, sunucu dolu. Biraz sonra yine dene."),
            Refusal::AddressFull => say!(self,
                "Sorry, there are too many connections from your address.",
                "Kahjuks on sinu aadressilt liiga palju ühendusi.",
                "Üzgünüz, adresinden çok fazla bağlantı var."),
            Refusal::Banned => say!(self,
                "The host has banned your address.",
                "Korraldaja on sinu aadressi keelanud.",
                "Yönetici adresini yasakladı."),
            Refusal::Closing => say!(self,
                "The server is shutting down.",
                "Server lõpetab töö.",
                "Sunucu kapanıyor."),
        }
    }

    pub fn how_to_resume(&mut self) {
        say!(
            self,
            "Your game is kept. Connect again, and type `resume` and that code.",
            "Sinu mäng on alles. Ühendu uuesti ning sisesta `jätka` ja see kood.",
            "Oyunun saklanıyor. Yeniden bağlan, `devam` ve bu kodu yaz.",
        );
    }

    fn scope(&self, scope: Scope) -> String {
        match scope {
            Scope::One(kind) => table_heading(kind, self.lang),
            Scope::All => pick!(self.lang, "Every table", "Iga edetabel", "Tüm tablolar").into(),
        }
    }

    /// Estonian names the variant after the verb: `Edetabel seadetega 10x10, 5 puhastatud`.
    fn scope_and_variant(&self, scope: Scope) -> (String, String) {
        let mut tables = self.scope(scope);
        let is_hotcold = matches!(scope, Scope::One(Kind::Field(Variant::Hotcold, _)));
        let variant = tables.find(" (").filter(|_| is_hotcold).map(|at| tables.split_off(at));
        (tables, variant.unwrap_or_default())
    }
}
