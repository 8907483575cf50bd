//! The help pages. Each fits a screen of 80 by 24.

use super::{Writer, pick, say};
use crate::command::Topic;
use crate::game::{Kind, Variant};

/// A command and what it does.
type Entry = (&'static str, &'static str);

impl Writer<'_> {
    pub(super) fn help(&mut self, topic: Topic) {
        let lang = self.lang;
        match topic {
            Topic::Dig => self.rules_in_brief(Kind::default_field(Variant::Dig)),
            Topic::Hotcold => self.rules_in_brief(Kind::default_field(Variant::Hotcold)),
            Topic::Hunt => self.rules_in_brief(Kind::Hunt),
            _ => {}
        }
        self.about(topic);
        self.out.push('\n');
        let rows = entries(topic).iter().map(|&[en, et, tr]| pick!(lang, en, et, tr));
        let rows: Vec<[String; 2]> =
            rows.map(|(form, does)| [format!("  {form}"), does.into()]).collect();
        self.columns(&rows, [false; 2]);
        if topic == Topic::Commands {
            self.out.push('\n');
            say!(
                self,
                "More: `help` and dig, hotcold, championship, hunt, scores, race, watch, coach, settings, keys or admin.",
                "Veel: `abi` ja aardejaht, soe-külm, MM, teemandijaht, edetabel, võistlus, jälgi, treener, seaded, klahvid või admin.",
                "Dahası: `yardım` ve kazı, sıcak-soğuk, şampiyona, hazine avı, skorlar, yarış, izle, koç, ayarlar, tuşlar ya da admin.",
            );
        }
    }

    #[rustfmt::skip]
    fn about(&mut self, topic: Topic) {
        match topic {
            Topic::Commands => say!(self,
                "Rows and columns count from 0. A lower score is better.",
                "Ridu ja veerge loetakse nullist. Väiksem tulemus on parem.",
                "Satır ve sütunlar 0'dan başlar. Düşük puan daha iyidir."),
            Topic::Dig => say!(self,
                "A 0 opens all its neighbours for free. A number never changes.",
                "0 avab tasuta kõik oma naabrid. Arv ei muutu kunagi.",
                "0, tüm komşularını bedava açar. Sayılar hiç değişmez."),
            Topic::Hotcold => say!(self,
                "Nothing opens by itself. No treasure is nearer than a number says.",
                "Miski ei avane ise. Ükski aare pole lähemal, kui arv ütleb.",
                "Hiçbir kare kendiliğinden açılmaz. Sayının dediğinden yakında hazine yoktur."),
            Topic::Championship => say!(self,
                "Five games of dig or hotcold in a row, each on a larger board with as many treasures. Only the total of their digs is ranked.",
                "Viis aardejahti või soe-külma järjest, iga kord suuremal laual sama arvu aaretega. Edetabelisse läheb ainult kaevamiste summa.",
                "Art arda beş kazı ya da sıcak-soğuk oyunu; tahta büyür, hazine sayısı aynı kalır. Yalnızca kazıların toplamı sıralanır."),
            Topic::Hunt => say!(self,
                "A distance is rows apart plus columns apart. A guard is one of its diamond's 8 neighbours, and never moves. You have 3 lives, and the fourth capture loses.",
                "Kaugus on ridade vahe pluss veergude vahe. Valvur on üks teemandi 8 naabrist ega liigu kunagi. Sul on 3 elu ja neljas tabamine kaotab mängu.",
                "Mesafe, satır farkı artı sütun farkıdır. Muhafız, elmasının 8 komşusundan birindedir ve hiç kıpırdamaz. 3 canın var; dördüncü yakalanışta kaybedersin."),
            Topic::Scores => say!(self,
                "Each game and board size has a top ten that everybody shares. An equal score goes below the earlier one. Boards from `seed` or `at` are unranked practice.",
                "Igal mängul ja laua suurusel on ühine esikümme. Võrdne tulemus jääb varasemast allapoole. `seed` ja `at` annavad harjutuslaua, mis edetabelisse ei lähe.",
                "Her oyunun ve tahta boyutunun ortak bir ilk onu var. Eşit puan, öncekinin altına yazılır. `seed` ve `at` tahtaları alıştırmadır, sıralamaya girmez."),
            Topic::Race => say!(self,
                "Everybody gets the same board at once. The fewest digs or steps wins, and the earlier finish breaks a tie. Races stay off the leaderboard.",
                "Kõik saavad korraga sama laua. Võidab vähim kaevamisi või samme, viigi korral varem lõpetanu. Võistlused edetabelisse ei lähe.",
                "Herkes aynı anda aynı tahtayı alır. En az kazı ya da adım kazanır; eşitlikte önce bitiren. Yarışlar skor tablosuna girmez."),
            Topic::Watch => say!(self,
                "A spectator sees what the player sees, and no more.",
                "Pealtvaataja näeb sama, mida mängija, ja ei midagi enamat.",
                "İzleyici, oyuncunun gördüğünü görür; fazlasını değil."),
            Topic::Coach => say!(self,
                "The coach knows only what you can see. Its advice makes a game unranked.",
                "Treener teab ainult seda, mida sina näed. Tema nõuga mäng edetabelisse ei lähe.",
                "Koç yalnızca senin gördüğünü bilir. Öğüdü, oyunu sıralama dışı bırakır."),
            Topic::Settings => say!(self,
                "These last as long as your connection.",
                "Need kehtivad ühenduse lõpuni.",
                "Bunlar bağlantın boyunca geçerlidir."),
            Topic::Keys => say!(self,
                "In the screen view, keys play while the command line is empty.",
                "Ekraanivaates mängivad klahvid siis, kui käsurida on tühi.",
                "Ekran görünümünde tuşlar, komut satırı boşken oynar."),
            Topic::Admin => say!(self,
                "The host's commands. A player is a name, or a number from `who`, like #7.",
                "Korraldaja käsud. Mängija on nimi või number käsust `kes`, nt #7.",
                "Yöneticinin komutları. Oyuncu, bir ad ya da `kim` listesindeki numaradır: #7."),
        }
    }
}

#[rustfmt::skip]
fn entries(topic: Topic) -> &'static [[Entry; 3]] {
    const DIG: [Entry; 3] = [("dig 8 8 10", "starts dig: rows, columns, treasures"), ("aardejaht 8 8 10", "alustab aardejahti: read, veerud, aarded"), ("kazı 8 8 10", "kazı başlatır: satır, sütun, hazine")];
    const HOTCOLD: [Entry; 3] = [("hotcold 10 10 5", "starts hotcold"), ("soe-külm 10 10 5", "alustab soe-külma"), ("sıcak-soğuk 10 10 5", "sıcak-soğuk başlatır")];
    const CHAMPIONSHIP: [Entry; 3] = [("championship", "starts five rounds of dig"), ("MM", "alustab viit vooru aardejahti"), ("şampiyona", "beş tur kazı başlatır")];
    const HUNT: [Entry; 3] = [("hunt", "starts a hunt"), ("teemandijaht", "alustab teemandijahti"), ("hazine avı", "hazine avı başlatır")];
    const CELL: [Entry; 3] = [("3 4", "digs row 3, column 4"), ("3 4", "kaevab reas 3, veerus 4"), ("3 4", "3. satır, 4. sütunu kazar")];
    const MARK: [Entry; 3] = [("mark 3 4", "sets or lifts a mark (x)"), ("märgi 3 4", "paneb või võtab märgi (x)"), ("işaretle 3 4", "işaret (x) koyar ya da kaldırır")];
    const STEP: [Entry; 3] = [("w a s d", "steps up, left, down, right; several to a line"), ("w a s d", "samm üles, vasakule, alla, paremale; ka mitu korraga"), ("w a s d", "yukarı, sola, aşağı, sağa adım; birkaçı birden olur")];
    const SCORES: [Entry; 3] = [("scores", "shows your game's top ten"), ("edetabel", "näitab sinu mängu esikümmet"), ("skorlar", "oyununun ilk onunu gösterir")];
    const RACE: [Entry; 3] = [("race dig 8 8 10", "opens a room for a race of any game"), ("võistlus aardejaht", "avab mis tahes mängu võistlusruumi"), ("yarış kazı 8 8 10", "herhangi bir oyun için yarış odası açar")];
    const JOIN: [Entry; 3] = [("races, join CODE [NAME]", "lists the rooms; enters one"), ("võistlused, liitu KOOD", "loetleb ruumid; siseneb ühte"), ("yarışlar, katıl KOD", "odaları listeler; birine girer")];
    const WHO: [Entry; 3] = [("who, watch NAME", "lists the players; follows one"), ("kes, jälgi NIMI", "loetleb mängijad; jälgib ühte"), ("kim, izle AD", "oyuncuları listeler; birini izler")];
    const NAME: [Entry; 3] = [("name NAME", "sets your name"), ("nimi NIMI", "määrab sinu nime"), ("isim AD", "adını belirler")];
    const LANG: [Entry; 3] = [("lang en|et|tr", "English, Estonian or Turkish"), ("keel en|et|tr", "inglise, eesti või türgi keel"), ("dil en|et|tr", "İngilizce, Estonca ya da Türkçe")];
    const RESUME: [Entry; 3] = [("resume CODE", "continues a game after a dropped line"), ("jätka KOOD", "jätkab mängu pärast katkestust"), ("devam KOD", "bağlantı kopunca oyunu sürdürür")];
    const CLEAR: [Entry; 3] = [("clear, restore", "empties a table, or `all`; undoes that (host)"), ("puhasta, taasta", "tühjendab tabeli; võtab tagasi (korraldaja)"), ("temizle, geri al", "tabloyu boşaltır; geri alır (yönetici)")];
    match topic {
        Topic::Commands => &[
            DIG, HOTCOLD, CHAMPIONSHIP, HUNT, CELL, MARK, STEP, SCORES, RACE, JOIN, WHO,
            [("hint, odds, review", "asks the coach"), ("vihje, šansid, analüüs", "küsib treenerilt"), ("ipucu, olasılık, incele", "koça sorar")],
            NAME, LANG, RESUME,
            [("Enter, menu, quit", "shows the board again; the menu; leaves"), ("Enter, menüü, välju", "näitab lauda uuesti; menüü; lahkub"), ("Enter, menü, çıkış", "tahtayı yine gösterir; menü; ayrılır")],
        ],
        Topic::Dig => &[DIG, CELL, MARK],
        Topic::Hotcold => &[HOTCOLD, CELL, MARK],
        Topic::Championship => &[
            CHAMPIONSHIP,
            [("championship hotcold", "starts five rounds of hotcold"), ("MM soe-külm", "alustab viit vooru soe-külma"), ("şampiyona sıcak-soğuk", "beş tur sıcak-soğuk başlatır")],
        ],
        Topic::Hunt => &[HUNT, STEP],
        Topic::Scores => &[
            SCORES,
            [("scores hotcold 5 5 3", "shows another table"), ("edetabel soe-külm 5 5 3", "näitab teist tabelit"), ("skorlar kazı 5 5 3", "başka bir tabloyu gösterir")],
            [("scores all", "lists the tables"), ("edetabel kõik", "loetleb tabelid"), ("skorlar hepsi", "tabloları listeler")],
            CLEAR,
            [("dig seed 42", "deals the same board every time"), ("aardejaht seed 42", "annab iga kord sama laua"), ("kazı seed 42", "her seferinde aynı tahtayı verir")],
            [("dig 3 3 at 1,1 2,0", "puts the treasures there"), ("aardejaht 3 3 at 1,1 2,0", "paneb aarded nendesse ruutudesse"), ("kazı 3 3 at 1,1 2,0", "hazineleri o karelere koyar")],
        ],
        Topic::Race => &[
            RACE, JOIN,
            [("start, end", "starts or ends the race (opener)"), ("alusta, lõpp", "alustab või lõpetab võistluse (avaja)"), ("başla, bitir", "yarışı başlatır ya da bitirir (odayı açan)")],
            [("limit 5m", "sets the time limit (opener)"), ("aeg 5m", "määrab ajapiiri (avaja)"), ("süre 5m", "süre sınırını belirler (odayı açan)")],
            [("bot easy|medium|hard", "adds a bot (opener)"), ("robot kerge|keskmine|raske", "lisab roboti (avaja)"), ("bot kolay|orta|zor", "bot ekler (odayı açan)")],
            [("kick NAME", "puts someone out (opener)"), ("viska NIMI", "saadab kellegi välja (avaja)"), ("kov AD", "birini çıkarır (odayı açan)")],
            [("watch, watch CODE", "follows your room, or another, without racing"), ("jälgi, jälgi KOOD", "jälgib oma või teist ruumi ise võistlemata"), ("izle, izle KOD", "yarışmadan odanı ya da başkasını izler")],
            [("standings", "shows every racer"), ("seis", "näitab kõiki võistlejaid"), ("sıralama", "tüm yarışçıları gösterir")],
            [("replay 1, again", "afterwards: the winner's game; a rematch"), ("kordus 1, uuesti", "pärast: võitja mäng; kordusvõistlus"), ("oynat 1, yeniden", "sonrasında: kazananın oyunu; rövanş")],
        ],
        Topic::Watch => &[
            WHO,
            [("watch off|on", "refuses or allows spectators"), ("jälgi väljas|sees", "keelab või lubab pealtvaatajad"), ("izle kapalı|açık", "izleyicileri reddeder ya da kabul eder")],
            [("replay", "steps through your last game"), ("kordus", "näitab sinu viimast mängu käik-käigult"), ("oynat", "son oyununu hamle hamle gösterir")],
            [("replay 3", "the same for rank 3 of the table last shown"), ("kordus 3", "sama viimati näidatud tabeli 3. koha kohta"), ("oynat 3", "aynısı, son gösterilen tablonun 3. sırası için")],
            [("next, back, first, last", "moves in a replay"), ("edasi, tagasi, esimene, viimane", "kerib kordust"), ("ileri, geri, ilk, son", "tekrarı sarar")],
            [("stop", "ends watching or a replay"), ("stopp", "lõpetab jälgimise või korduse"), ("dur", "izlemeyi ya da tekrarı bitirir")],
        ],
        Topic::Coach => &[
            [("odds", "shows each closed cell's chance"), ("šansid", "näitab iga suletud ruudu tõenäosust"), ("olasılık", "her kapalı karenin olasılığını gösterir")],
            [("hint", "gives the best move, and why"), ("vihje", "annab parima käigu ja põhjuse"), ("ipucu", "en iyi hamleyi ve nedenini söyler")],
            [("review", "goes through a finished game: skill or luck?"), ("analüüs", "vaatab lõppenud mängu üle: oskus või õnn?"), ("incele", "biten oyunu inceler: beceri mi, şans mı?")],
        ],
        Topic::Settings => &[
            NAME, LANG,
            [("view plain|compact", "lines of text, with or without coordinates"), ("vaade plain|compact", "tekstiread, koordinaatidega või ilma"), ("görünüm plain|compact", "düz satırlar, koordinatlı ya da koordinatsız")],
            [("view screen|json", "a full screen; data for programs"), ("vaade screen|json", "täisekraan; andmed programmidele"), ("görünüm screen|json", "tam ekran; programlar için veri")],
            [("color on|off", "colour on the screen"), ("värv sees|väljas", "värvid ekraanil"), ("renk açık|kapalı", "ekranda renk")],
            [("news on|off", "news of other players"), ("uudised sees|väljas", "uudised teistest mängijatest"), ("haberler açık|kapalı", "öteki oyunculardan haberler")],
            RESUME,
        ],
        Topic::Keys => &[
            [("arrows", "move the cursor, or step in a hunt"), ("nooled", "liigutavad kursorit või kütti"), ("oklar", "imleci ya da avcıyı yürütür")],
            [("Space, left click", "digs"), ("tühik, vasakklõps", "kaevab"), ("Boşluk, sol tık", "kazar")],
            [("Tab, right click", "marks"), ("Tab, paremklõps", "märgib"), ("Tab, sağ tık", "işaretler")],
            [("Ctrl-U, Ctrl-W", "erases the line; a word"), ("Ctrl-U, Ctrl-W", "kustutab rea; sõna"), ("Ctrl-U, Ctrl-W", "satırı siler; bir sözcüğü siler")],
            [("Ctrl-L", "redraws"), ("Ctrl-L", "joonistab uuesti"), ("Ctrl-L", "yeniden çizer")],
            [("Ctrl-C, Ctrl-D", "quits"), ("Ctrl-C, Ctrl-D", "väljub"), ("Ctrl-C, Ctrl-D", "çıkar")],
        ],
        Topic::Admin => &[
            [("admin TOKEN", "takes the host's rights"), ("admin TOKEN", "annab korraldaja õigused"), ("admin TOKEN", "yönetici yetkisi verir")],
            [("announce TEXT", "tells everybody"), ("teata TEKST", "teatab kõigile"), ("duyur METİN", "herkese duyurur")],
            [("kick PLAYER", "closes a connection"), ("viska MÄNGIJA", "sulgeb ühenduse"), ("kov OYUNCU", "bir bağlantıyı kapatır")],
            [("ban PLAYER|ADDRESS", "keeps an address out; alone, lists the bans"), ("keela MÄNGIJA|AADRESS", "keelab aadressi; üksi loetleb keelud"), ("yasakla OYUNCU|ADRES", "adresi yasaklar; tek başına yasakları listeler")],
            [("unban ADDRESS", "lets it in again"), ("luba AADRESS", "lubab selle taas"), ("affet ADRES", "yasağı kaldırır")],
            [("remove 3", "removes rank 3 of the table last shown"), ("eemalda 3", "eemaldab viimati näidatud tabeli 3. koha"), ("sil 3", "son gösterilen tablonun 3. sırasını siler")],
            CLEAR,
            [("stats", "shows the server's figures"), ("statistika", "näitab serveri arve"), ("istatistik", "sunucunun sayılarını gösterir")],
        ],
    }
}
