## The page in a browser

## The page: the frame

page-play = Mängi
page-races = Võistlused
page-scores = Edetabel
page-players = Mängijad
page-language = Keel
page-change-name = Muuda nime: { $name }
page-commands = Käsurida
page-command-tip = Käsk, näiteks abi
page-command = Käsk
page-send = Saada
page-close = Sulge
page-connecting = Ühendun…
page-reconnecting = Taastan ühendust…
page-reconnect = Ühendu uuesti
page-line-silent = Server ei vasta.
page-line-back = Ühendus katkes ja on taastatud.
page-origin-refused = Server ei tunne selle lehe aadressi omaks. Korraldaja peab määrama seade public-url või laskma puhverserveril Host-päise edasi anda.
page-websocket-blocked = Server vastab, kuid selle WebSocket ei pääse läbi. Vahepealne puhverserver või tulemüür peab WebSocketi lubama.
page-bad-address = Sellele aadressile pole midagi maetud.
page-old-browser = See brauser on mängu jaoks liiga vana. Vaja on vähemalt iOS-i või Safarit 15.4, Chrome'i 92 või Firefoxi 98.
page-idle = Kas oled veel siin? Jõude ühendus suletakse varsti.
page-previous-page = Eelmine leht
page-next-page = Järgmine leht

## The page: the menu

page-headline = Kusagil siin on aare.
page-tagline = Leia see vähemate käikudega kui keegi teine selles võrgus.
page-dig = Aardejaht
page-hotcold = Soe-külm
page-championship = MM
page-hunt = Teemandijaht
page-dig-about = Tagurpidi miiniväli: leia aarded väheste kaevamistega.
page-hotcold-about = Iga kaevamine näitab, kui kaugel on lähim aare.
page-championship-about = Viis järjest suuremat lauda, üks kogusumma.
page-hunt-about = Kõnni kauguste järgi viie valvatud teemandini.
page-play-game = Mängi: { $game }
page-options = Valikud: { $game }
page-news = Uudised
page-news-first-place = { $name } tõusis esikohale: { $game }, tulemus { $score }.
page-news-race = { $name } avas võistluse ({ $game }): { $code }
page-news-host-race = Korraldaja avas võistluse ({ $game }): { $code }
page-news-announcement = Korraldaja: { $text }
page-game-goes-on = Sinu mäng on pooleli.
page-game-left = Jätsid mängu pooleli.
page-to-game = Tagasi mängu
page-still-in-room = Oled endiselt ruumis { $code }.
page-also-in-a-terminal = Samad mängud terminalis:

## The page: dialogs

page-rows = Ridu
page-cols = Veerge
page-treasures = Aardeid
page-board-size = Laua suurus
page-usual-size = Tavalise suuruse jaoks jäta need tühjaks.
page-variant = Milline mäng?
page-seed = Seeme, kui soovid
page-seed-about = Seeme annab iga kord sama harjutuslaua, mis edetabelisse ei lähe.
page-bad-seed = Seeme on täisarv, ainult numbritest.
page-bad-size = Ridade, veergude ja aarete arv on igaüks täisarv alates 1-st.
page-your-name = Sinu nimi
page-made-top-ten = Oled esikümnes!
page-save = Salvesta
page-cancel = Loobu
page-sure = Kas oled kindel?
page-yes = Jah
page-no = Ei
page-leaving-game = Sellega jääks sinu mäng pooleli.

## The page: a game

page-ranked = edetabelisse
page-practice = Harjutus
page-unstored = edetabeliväline, ei salvestu
page-digs = Kaevamisi
page-steps = Samme
page-left = Jäänud
page-lives = Elusid
page-round = Voor
page-total = Kokku
page-board = Laud
page-cell = Rida { $row }, veerg { $col }
page-closed = suletud
page-marked = märgitud
page-treasure = aare
page-diamond = teemant
page-caught = valvur
page-hunter = kütt
page-maybe-diamond = võib-olla teemant { $number }
page-maybe-guard = võib-olla valvur
page-found = leitud
page-distances = Kaugused
page-hunter-at = Kütt on reas { $row }, veerus { $col }
page-up-step = Üles
page-down-step = Alla
page-left-step = Vasakule
page-right-step = Paremale
page-mark = Märgi
page-mark-is-safe = Märgitud ruutu ei kaevata. Märgi võtab maha pikk vajutus, paremklõps või M.
page-menu = Menüü
page-leave = Lahku
page-how-to-play = Kuidas mängida
page-dig-rules = Leia kõik aarded võimalikult väheste kaevamistega. Tühi ruut näitab, mitmes tema 8 naabrist on aare, ka juba leitud.
page-hotcold-rules = Tühi ruut näitab lähima aarde kaugust: ridade vahe pluss veergude vahe. Ka leitud aarded loevad, seega arv ei muutu.
page-hunt-rules = Kõnni viie peidetud teemandini võimalikult väheste sammudega. Igaühe kõrval on peidus valvur, kes saadab su algusesse ja võtab ühe elu.
page-field-controls = Kaevamiseks klõpsa või puuduta. Paremklõps või pikk vajutus märgib ruudu tühjaks. Klaviatuuril: nooled, tühik ja M.
page-hunt-controls = Liigu nooleklahvide, W A S D või nuppudega või puuduta ruutu küti kõrval.
page-other-keys = Korduses liigutavad vasak ja parem nool käigu kaupa, Home ja End viivad algusse ja lõppu. Klahv / avab käsurea ja Esc sulgeb selle.
page-new-game = Uus mäng: { $game }.
page-met-treasure = AARE!
page-met-nothing = Ruut { $row },{ $col } on tühi ja näitab { $clue }.
page-met-diamond = TEEMANT! { $number }. teemant on leitud.
page-met-guard = Valvur tabas küti ruudul { $cell }! Tagasi algusesse.
page-met-last-guard = Valvur tabas küti ruudul { $cell } ja elusid enam polnud.
page-last-life = Ettevaatust: järgmine tabamine lõpetab mängu.
page-opened = Avatud ruute: { $count }.
page-round-won = { $number }. voorus tehti { $digs } kaevamist. Edasi järgmisele lauale!
page-field-won = Kõik aarded on leitud!
page-hunt-won = Kõik viis teemanti!
page-hunt-lost = Jaht on kaotatud
page-your-rank = Edetabelis { $rank }. koht.
page-table-missed = Seekord esikümnesse ei jõudnud: selleks on vaja vähem kui { $to_beat }.
page-tables-full = See tulemus ei lähe edetabelisse: uuele tabelile pole ruumi.
page-result-not-stored = Kahjuks ei saanud tulemust salvestada: serveri ketas tõrgub. Ütle korraldajale.
page-not-yet-stored = Serveri ketas pole vastanud, seega pole see veel salvestatud. Server proovib edasi ja ülejäänu tuleb hiljem.
page-again = Mängi uuesti
page-same-board = Sama laud, sõbra käsureale:

## The page: the coach

page-coach = Treener
page-hint = Vihje
page-odds = Šansid
page-percent = { $number }%
page-hinted = Vihje: { $move }
page-estimate = { $odds } (hinnang)
page-forced-why = Kindel: arvu { $shows } ruudul { $clue } ei saa enam ükski muu ruut seletada.
page-certain-why = Kindel: igas arvudega sobivas paigutuses on seal aare.
page-likeliest-why = { $odds } ja ükski ruut pole tõenäolisem.
page-informative-why = { $odds } ja oma šansside kohta jagab see võimalused kõige paremini.
page-opening-why = { $odds }, aga see võib hästi olla 0, mis avab tasuta rohkem.
page-searched-why = { $odds } ja kõigi veel sobivate paigutuste peale viib see vähimate kaevamisteni.
page-towards-why = See viib { $diamond }. teemandi poole. Valvuri oht on seal { $odds }.
page-locating-why = See täpsustab teemantide asukohti. Valvuri oht on seal { $odds }.
page-detour-why = Ohte arvestades on see parim tee edasi. Valvuri oht on seal { $odds }.
page-odds-hunt = Iga ruudu teemanditõenäosus, hinnang seniste kauguste põhjal.
page-odds-exact = Iga suletud ruudu täpne aardetõenäosus.
page-odds-estimated = Iga suletud ruudu aardetõenäosus, hinnang: kõike ei jõua läbi lugeda.
page-likeliest = Kõige tõenäolisemad ruudud: { $cells }.
page-review = Analüüs
page-usual = Tavaline
page-cost = Kulu
page-score = Tulemus
page-costliest = Kõige kallimad käigud
page-all-moves = Kõik käigud
page-pick-a-move = Vali käik, et seda näha.
page-through-the-game = Kulu ja õnn mängu jooksul
page-yours = Sinu käik
page-coachs = Parem
page-board-before = Laud enne { $number }. käiku
page-retry = Proovi { $number }. käiku uuesti
page-second-try = Uus katse
page-back-to-review = Tagasi analüüsi juurde
page-trail = Rada
page-round-scores = Voorude kaupa: { $scores }
page-walked = käidud
page-missed = leidmata aare
page-luck = Õnn
page-bad-luck-term = Halb õnn
page-not-played-term = Mängimata
page-practise = Harjuta treeneriga
page-puzzle = Ülesanne
page-next-puzzle = Järgmine ülesanne
page-try-puzzle = Lahenda ülesanne oma mängudest
page-risk = Oht
page-risk-about = Punased täpid näitavad lähimaid ruute, kus võib olla valvur.
page-move = Käik
page-outcome = Leid
page-wasted = raisatud
page-better = parem: { $move }
page-left-out = Vahele jäetud käike: { $count }

## The page: tables, players, watching and replays

page-top-ten = Esikümme
page-no-results = Tulemusi veel pole. Esikoht ootab sind.
page-for-the-wall = Projektorile
page-replay = Kordus
page-replay-of = Kordus: { $name }
page-first = Algusesse
page-back = Käik tagasi
page-next = Käik edasi
page-last = Lõppu
page-autoplay = Esita
page-pause = Peata
page-you = sina
page-at-menu = menüüs
page-is-watching = jälgib
page-watch = Jälgi
page-watch-name = Jälgi: { $name }
page-watching = Jälgid: { $name }
page-not-playing = Ootame, et { $name } mängu alustaks.

## The page: history

page-history = Ajalugu
page-your-games = Sinu mängud
page-history-of = Mängud: { $name }
page-no-games = Mänge veel pole. Iga mäng, kus on tehtud käik, jõuab lõppedes siia.
page-game-id = Mäng { $id }
page-no-such-game = See mäng pole veel lõppenud või sellist mängu polegi.

## The page: the player and the key

page-welcome-back = Tere tulemast tagasi, { $name }.
page-thats-me = See olen mina
page-not-me = See pole mina
page-not-me-about = See brauser unustab mängija ja sa jätkad uue külalisena.
page-elsewhere = Mängid nüüd teisel vahelehel või teises seadmes.
page-continue-here = Jätka siin
page-other-device = Teine seade
page-other-device-about = Võti viib sinu nime, mängud ja poolelioleva mängu teise seadmesse.
page-show-key = Näita minu võtit
page-your-key = Sinu võti
page-key-picture = Sinu võti QR-koodina
page-key-about = Skanni see teise seadmega või sisesta võti seal. Ära näita seda kellelegi: võtmega saab mängida sinu nime all.
page-no-key = Server ei saa praegu võtit teha. Proovi varsti uuesti.
page-have-key = Võti teisest seadmest
page-log-in = Sisene
page-are-you = Kas sa oled { $name }?
page-yes-own = Jah, oma seadmes
page-yes-shared = Jah, ühises arvutis
page-shared-about = Sind logitakse välja mõni minut pärast lehe sulgemist.
page-login-ends = Pärast lehe sulgemist oled siin sees veel { $time }. Kohe väljumiseks vajuta oma nime ja siis „See pole mina“.
page-login-ended = Viimane sisselogimine selles brauseris on lõppenud. Sisene oma võtmega.
page-key-void = Sinu võti enam ei kehti. Küsi õpetajalt uus.
page-link-refused = Selle lingiga selles brauseris siseneda ei saa. Sisenemiseks kirjuta oma võti.
page-no-key-here = Ühises arvutis sinu võtit ei näidata.
page-forget-guest = Kas unustada { $name }?
page-forget-guest-about = Selle külalise nime ja mängud saab tagasi ainult tema võtmega. Kui need on sinu omad, kirjuta võti enne üles.
page-show-guests-key = Näita mängija { $name } võtit
page-forget = Unusta
page-whose-games = Kas need mängud on sinu omad?
page-whose-games-about = Selles brauseris nime { $guest } all mängitud mänge: { $count }. Kui need on sinu omad, lähevad need nime { $name } alla.
page-games-are-mine = Jah, need on minu
page-games-are-not-mine = Ei, alustan ilma nendeta
page-replaces = See brauser unustab siis mängija { $name }. Tagasi saab ainult tema enda võtmega.

## The page: races

page-race = Võistlus
page-race-about = Kõik saavad korraga sama laua. Võidab vähim käike.
page-open-race = Ava võistlus
page-open-rooms = Avatud ruumid
page-no-rooms = Ühtegi ruumi pole avatud. Ava üks ja kutsu sõbrad.
page-have-code = On sul kood?
page-race-code = Võistluse kood
page-join = Liitu
page-enter = Tagasi ruumi
page-racers = Võistlejaid: { $count }
page-more-racers = Ja veel { $count }
page-lobby = ootab algust
page-running = käib
page-over = läbi
page-invite = Teised skannivad selle või avavad lingi.
page-name-tip = Võta nimi, et teised sind ära tunneksid
page-start = Alusta võistlust
page-end = Lõpeta võistlus
page-rematch = Kordusvõistlus
page-waiting-for = Ootame, et { $name } võistluse käivitaks.
page-now-opener = Nüüd alustad ja lõpetad selle ruumi võistlusi sina.
page-only-watch = Ainult jälgi
page-time-limit = Ajapiir
page-time-left = Aeg
page-add-bot = Lisa robot
page-bot = robot
page-easy = Kerge
page-medium = Keskmine
page-hard = Raske
page-put-out = Saada välja: { $name }
page-standings = Seis
page-place = Koht
page-your-place = Koht { $place }/{ $of }
page-race-over = Võistlus on läbi
page-waiting-for-others = Koht selgub võistluse lõpus.
page-result-removed = Korraldaja eemaldas su tulemuse sellelt võistluselt. See ei anna kohta ega punkte.
page-waiting-status = valmis
page-racing-status = mängib
page-away-status = eemal
page-won-status = lõpetas
page-lost-status = kaotas
page-left-status = lahkus
page-unfinished-status = pooleli

## The page: duels

page-duel-about = Kaks mängijat, üks laud. Sinu möödalask on vastase vihje.
page-duel-rules = Aare on sinu ja sa kaevad uuesti. Tühi ruut näitab teile mõlemale, mitmes tema 8 naabrist on aare, ja annab käigu üle. Võidab see, kellel on üle poole aaretest. Kui sa 30 sekundiga ei kaeva, kaevatakse sinu eest juhuslikult.
page-odd-treasures = Duellis peab aardeid olema paaritu arv.
page-seeking = Ootad vastast…
page-awaiting = Ootad, et { $name } nõustuks…
page-or-a-bot = Või mängi kohe robotiga
page-invite-somebody = Kutsu keegi
page-duel-name = Kutsu duellile: { $name }
page-invited = { $name } kutsub sind: { $game }
page-accept = Nõustu
page-decline = Keeldu
page-rated = reitinguga
page-unrated = reitinguta
page-theirs = vastase aare
page-their-last = vastase viimane kaevamine
page-give-up = Anna alla
page-opponents-turn = Vastase kord
page-new-opponent = Uus vastane
page-rating = Reiting
page-rating-change = Muutus
page-by-rating = Reitingu järgi
page-rating-tip = Registreeritud mängijate duellid lähevad reitingusse.
page-duel-won = võit
page-dug = Kaevamine
page-through-the-duel = Sinu võiduvõimalus duelli jooksul

## The page: rankings and progress

page-today = Täna
page-average = Keskmine
page-bots = Robotid
page-today-about = Iga mängija tänane parim.
page-average-about = Registreeritud mängijad viimaste arvestusmängude järgi. Loeb ka pooleli jäetud mäng.
page-skill = Oskus
page-skill-about = Registreeritud mängijad viimaste arvestusmängude keskmise kulu järgi: käigud, mille lisasid nende valikud, õnnest sõltumata. Väiksem on parem. Vaja on 5 mängu.
page-bots-about = Programmid keskmise järgi.
page-my-class = Minu klass
page-class = klass { $name }
page-refresh = Värskenda
page-me = Mina
page-progress = Areng
page-games = Mänge: { $count }
page-best = Parim
page-place-today = Koht täna
page-by-average = Keskmise järgi
page-games-needed = Mänge keskmiseni: { $count }
page-streak = Päevi järjest
page-lower-is-better = Viimased arvestusmängud. Väiksem on parem.
page-recent-scores = Tulemused alates vanimast: { $scores }

## The page: registering

page-register = Registreeri
page-own-a-name = Võta nimi endale
page-register-about = Registreeritud nimi on ainult sinu. Sellega saad keskmise, päeva laua ja väljakutsed.
page-keep-name = Jäta nimi { $name } endale, siis saad ka keskmise ja päeva laua.
page-name-taken = See nimi on võetud. Vali teine või, kui see on sinu oma, sisene oma võtmega.
page-name-owned = Külaline ei saa võtta nime { $name }. Kui see on sinu oma, sisene.
page-name-fixed = Sinu nimi on klassi nimekirjas, seega saab seda muuta ainult korraldaja.
page-name-is-yours = Nimi { $name } on sinu
page-write-it-down = Kirjuta see võti üles ja ära näita seda kellelegi. Sellega saad uuesti siseneda: parooli ei ole.
page-written-down = Kirjutasin üles
page-own-device = See on minu enda seade
page-browser-keeps = Jääd selles brauseris sisse.
page-i-have-a-key = Mul on võti
page-members-only = Siin mängivad ainult korraldaja lisatud mängijad. Sisene võtmega, mis sulle anti.

## The page: challenges

page-challenges = Väljakutsed
page-challenge = Väljakutse
page-challenge-about = Üks salajane laud ja igale registreeritud mängijale üks katse.
page-boards = Lauad
page-own-boards = igaühele { $games }
page-shared-board = üks kõigile
page-next-board = Mäng { $number }/{ $games }
page-challenge-code = Väljakutse kood
page-open-challenge = Ava väljakutse
page-open-for = Kui kauaks?
page-open-it = Ava
page-daily = Päeva laud
page-daily-of = Päeva laud, { $day }
page-homework = Kodutöö, { $name }
page-challenge-by = Väljakutse, avas { $name }
page-to-go = aega { $time }
page-has-closed = suletud
page-one-try = üks katse
page-played = mängitud
page-trying-status = mängib
page-tried = Sinu ainus katse on tehtud.
page-too-late = See väljakutse on suletud.
page-still-secret = Analüüs ootab väljakutse sulgemiseni.
page-copy = Kopeeri
page-copied = Kopeeritud.
page-copy-by-hand = Tekst on valitud. Kopeeri see brauseri enda käsuga.

## The page: running a room

page-join-late = Liitu järelejäänud ajaga
page-waiting-for-host = Ootame, et korraldaja võistlust alustaks.
page-run-room = Ruumi juhtimine
page-next-game = Järgmine mäng
page-up-next = Järgmisena: { $game }
page-time-to-go = Aega jääb
page-newcomers = Uusi järgmiseks võistluseks: { $count }
page-lock = Lukusta
page-unlock = Ava lukust
page-locked = lukus
page-lock-about = Lukus ruumiga ei saa keegi uus liituda.
page-putting-out = { $name } saadetakse ruumist välja ega pääse tagasi enne, kui sa lubad.
page-is-put-out = Välja saadetud: { $name }
page-admit = Luba tagasi
page-ending-race = Võistlus lõpeb kõigile, ka neile, kes pole veel lõpetanud.
page-leaving-as-opener = Kui lahkud, ei juhi sa enam seda ruumi.
page-leaving-room = Sellega lahkud ruumist { $code } ja jääd selle järgmisest võistlusest välja.
page-sitting-out = Siis sa ainult jälgid algavat võistlust ega osale selles.
page-last-race = Eelmine võistlus
page-by-place = Koha järgi
page-by-name = Nime järgi
page-overall = Üldarvestus
page-points = Punktid
page-your-overall = Üldkoht: { $place }/{ $of }
page-leader = Juhib { $name }. Punkte: { $points }
page-no-such-race = Selle koodiga võistlust ega väljakutset pole. Kontrolli tähti.
page-nobody-races = Võistlejaid veel pole. Oota liitujaid või lisa robot.
page-name-given = Korraldaja muutis su nime: { $name }.
page-you-are-host = Oled korraldaja.
page-open-host-console = Ava juhtpult
page-no-longer-host = Sul pole enam korraldaja õigusi.
page-token-again = Sisesta korraldaja võti uuesti.
page-list-first = Koht kehtib ainult loendis, mida see kast äsja näitas. Näita enne loendit, nt `edetabel`.
