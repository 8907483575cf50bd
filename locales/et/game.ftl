### Estonian. The translation is model-written, and no native speaker has checked it.
### The comments in en.ftl explain the messages.

## This language

language-name = Eesti
language-offer = lang et (eesti)
language-words = eesti, ee, estonian, estonca

## The words that commands start with

verb-dig = aardejaht, kaeva
verb-hotcold = soe-külm
verb-championship = MM
verb-hunt = teemandijaht
verb-duel = duell
verb-mark = märgi, lipp
verb-again = uuesti
verb-resume = jätka
verb-key = võti
verb-login = sisene
verb-logout = lahku
verb-register = registreeri
verb-me = mina
verb-history = ajalugu
verb-yes = jah, j
verb-no = ei
verb-scores = edetabel
verb-clear = puhasta
verb-restore = taasta
verb-name = nimi
verb-lang = keel
verb-view = vaade
verb-color = värv
verb-keys = klahvid
verb-glyphs = sümbolid
verb-trail = rada
verb-news = uudised
verb-help = abi
verb-rules = reeglid
verb-menu = menüü, loobu, anna alla
verb-quit = välju, lõpeta
verb-admin = haldur
verb-announce = teata
verb-kick = viska
verb-ban = keela
verb-unban = luba
verb-remove = eemalda
verb-top = pult
verb-stats = statistika
verb-who = kes
verb-race = võistlus
verb-races = võistlused
verb-join = liitu
verb-start = alusta
verb-end = lõpp
verb-limit = aeg
verb-bot = robot
verb-standings = seis
verb-finish = kokkuvõte
verb-tournament = turniir
verb-ready = valmis
verb-resign = alistu
verb-champions = meistrid
verb-challenge = väljakutse
verb-challenges = väljakutsed
verb-daily = päevalaud
verb-watch = jälgi
verb-replay = kordus
verb-next = edasi
verb-back = tagasi
verb-first = esimene
verb-last = viimane
verb-stop = stopp
verb-odds = šansid
verb-hint = vihje
verb-review = analüüs
verb-retry = proovi
verb-practice = harjuta
verb-puzzle = ülesanne
verb-lock = lukusta
verb-unlock = ava
verb-admit = lase
verb-room = ruum
verb-close = sulge
verb-rename = nimeta
verb-undo = tühista
verb-wall = sein
verb-members = liikmed
verb-extend = pikenda
verb-withdraw = kaota
verb-giveback = tagasta
verb-pass = pääse

## The other words of commands

word-all = kõik
word-seed = seeme
word-at = kohtades
word-game = mäng
word-games = mänge, mängu
word-class = klass
word-player = mängija
word-auto = automaatne
word-rounds = voore, vooru, voorud
word-knockout = olümpia
word-swiss = šveitsi, šveits
word-roundrobin = ring, ringsüsteem
word-today = täna
word-skill = oskus
word-average = keskmine
word-bots = robotid
word-rating = reiting, reitingud
word-days = päev, päeva
word-hours = tund, tundi
word-up = üles
word-down = alla
word-left = vasakule, vasak
word-right = paremale, parem
word-on = sees, sisse
word-off = väljas, välja
word-plain = lihtne
word-compact = tihe
word-screen = ekraan
word-json = json
word-vi = vi
word-arrows = nooled
word-ascii = ascii
word-unicode = unicode
word-easy = kerge
word-medium = keskmine
word-hard = raske
word-help-commands = käsud
word-help-coach = treener
word-help-player = mängija
word-help-rankings = pingeread
word-help-settings = seaded
word-help-keys = klahvid
word-help-admin = haldur
word-help-scores = edetabel

## The games and the menu

game-championship = MM
game-hunt = teemandijaht
game-duel = duell
game-dig = aardejaht
game-hotcold = soe-külm

menu-dig = tagurpidi miiniväli: leia aarded väheste kaevamistega
menu-hotcold = iga kaevamine näitab, kui kaugel on lähim aare
menu-championship = viis järjest suuremat lauda, üks kogusumma
menu-hunt = kõnni kauguste järgi viie valvatud teemandini
menu-duel = kaks mängijat, üks laud, kordamööda
menu-languages = Keel: { $offers }.
menu-welcome = Tere tulemast! treasured on aardejaht kõigile selles võrgus.
menu-tips = Mängimiseks sisesta number. Veel: abi, edetabel, võistlused, kes, välju.

## The start of a game

started-resumed = Mäng jätkub: { $game }, { $stakes }.
started-new = Uus mäng: { $game }, { $stakes }.

stakes-ranked = läheb edetabelisse
stakes-race = võistlus
stakes-challenge = väljakutse, üks katse
stakes-own-board = väljakutse, sinu oma laual
stakes-coached = harjutus treeneriga, ei lähe edetabelisse
stakes-duel = reitinguta
stakes-rated-duel = reitinguga
stakes-practice = harjutus, ei lähe edetabelisse
stakes-no-table = ei lähe edetabelisse, sest uuele tabelile pole ruumi
stakes-unstored = ei lähe edetabelisse ega salvestu, sest liiga palju ootab serveri ketast

rules-championship = Viis lauda järjest. Tulemus on kõigi kaevamiste summa.
rules-dig = Leia kõik aarded (+) võimalikult väheste kaevamistega. Tühi ruut näitab, mitmes tema 8 naabrist on aare, ka juba leitud. Kaevamiseks sisesta rida ja veerg, nt `0 2`. `märgi 0 2` märgib ruudu tühjaks. Edukat kaevamist!
rules-hotcold = Leia kõik aarded (+) väheste kaevamistega. Tühi ruut näitab lähima aarde kaugust sammudes: ridade vahe pluss veergude vahe. Ka leitud aarded loevad, seega arv ei muutu. Sisesta rida ja veerg, nt `0 2`. Edukat kaevamist!
rules-hunt = Vii kütt (H) kauguste järgi 5 peidetud teemandini võimalikult väheste sammudega. Igaühe kõrval on peidus valvur, kes saadab su algusesse ja võtab ühe elu. Liigu nooltega või sisesta w a s d, nt `aaw`.
rules-duel = Kaevake kordamööda, nt `0 2`. Aare on sinu ja sa kaevad uuesti. Tühi ruut näitab teile mõlemale, mitmes tema 8 naabrist on aare, ja annab käigu üle. Võidab see, kellel on üle poole aaretest.

## Moves, and the end of a game

move-treasure = AARE!
move-empty = Ruut { $row },{ $col } on tühi ja näitab { $clue }.
move-diamond = TEEMANT! { $number }. teemant on leitud.
move-caught-out = Valvur tabas küti ruudul { $cell } ja elusid enam polnud.
move-caught = Valvur tabas küti ruudul { $cell }! Tagasi algusesse, elusid jäi { $lives }.
move-last-life = Ettevaatust: järgmine tabamine lõpetab mängu.
move-marked = Ruut { $cell } on märgitud.
move-unmarked = Märk ruudult { $cell } on eemaldatud.

finished-round = { $number }. voorus tehti { $digs } kaevamist. Edasi järgmisele lauale!
finished-lost = Mäng läbi! Jaht on kaotatud.
finished-hunt = Mäng läbi! Kokku tehti { $score } sammu.
finished-field = Mäng läbi! Kokku tehti { $score } kaevamist.

count-steps =
    { $count ->
        [one] { $count } samm
       *[other] { $count } sammu
    }
count-digs =
    { $count ->
        [one] { $count } kaevamine
       *[other] { $count } kaevamist
    }
count-points =
    { $count ->
        [one] { $count } punkt
       *[other] { $count } punkti
    }

## Signs on the board

sign-diamonds = 12345
sign-found = T
sign-guard = V
legend-trail = o: käidud, T: leitud teemant, V: kohatud valvur
legend-both = o: käidud, { fact-legend }
legend-missed = $: leidmata aarded

## Fact lines

fact-field = kaevamisi: { $digs }, aardeid jäänud: { $left }
fact-hunt = samme: { $steps }, elusid: { $lives }, teemante jäänud: { $left }
fact-round = voor: { $number }/{ $rounds }, kokku: { $total }
fact-rounds = voorud: { $scores }
fact-diamond-found = leitud
fact-legend = 1-5: teemandid, V: valvurid
fact-lost = tulemus: kaotus
fact-won = tulemus: võit
fact-score = skoor: { $score }
fact-distances = kaugused: 1: { $d1 }, 2: { $d2 }, 3: { $d3 }, 4: { $d4 }, 5: { $d5 }
fact-resume-code = jätkamiskood: { $code }
fact-same-board = sama laud: { $deal }
fact-game-id = mängu number: { $id }
fact-key = võti: { $key }
fact-rank = koht: { $rank }
fact-no-rank = koht: puudub
fact-race-code = võistluse kood: { $code }
fact-tournament-code = turniiri kood: { $code }
fact-champion = meister: { $name }
fact-place = koht: { $place }/{ $of }
fact-overall = üldkoht: { $place }/{ $of }
fact-best = parim: { $best }
fact-today = täna: { $rank }/{ $of }
fact-average = keskmine: { $average }
fact-average-place = keskmise järgi: { $rank }/{ $of }
fact-streak = päevi järjest: { $streak }
fact-challenge-code = väljakutse kood: { $code }
fact-hint = vihje: { $play }
fact-usual = tavaline: { $usual }
fact-cost = kulu: { $cost }
fact-luck = õnn: { $luck }
fact-par = par: { $par }
fact-duel = duell: { $own } : { $other }
fact-turn = kord: { $whose }
turn-yours = sinu
turn-theirs = vastase
fact-seconds-left = sekundeid jäänud: { $seconds }
fact-rating = reiting: { $rating }
fact-rating-change = reitingu muutus: { $change }
fact-rating-place = reitingu järgi: { $rank }/{ $of }

## Prompts

prompt-menu = menüü
prompt-dig = Mida kaevame (rida, veerg)
prompt-step = samm (w a s d)
prompt-lobby = võistlus (alusta)
prompt-race-over = võistlus (kordus 1, uuesti, menüü)
prompt-race = võistlus
prompt-tournament = turniir
prompt-tournament-start = turniir (alusta)
prompt-tournament-ready = turniir (valmis)
prompt-their-turn = vastase kord
prompt-duel = duell (robot kerge, menüü)
prompt-watching = jälgid (stopp)
prompt-replaying = kordus (edasi, tagasi, stopp)
prompt-variant = MM: 1 aardejaht või 2 soe-külm
prompt-name = sinu nimi
prompt-again = Mängime veel? (jah/ei)
prompt-confirm = Kas oled kindel? (jah/ei)
prompt-size = ridu, veerge, aardeid (Enter valib { $usual })

## Tables, players and the host's figures

table-heading =
    { $kind ->
        [dig] Edetabel seadetega { $size }
        [hotcold] Edetabel seadetega { $size } ({ game-hotcold })
       *[other] Edetabel: { $game }
    }
table-empty = Tulemusi veel pole.
table-others = Teistes edetabelites on tulemusi: `edetabel kõik` loetleb need.
table-list = Edetabeleid, igaüks parima tulemusega: { $total }
table-list-command = edetabel kõik
table-all = Iga edetabel
ranking-today = Tänased parimad: { $game }
ranking-average = Keskmised: { $game }
ranking-bots = Programmide keskmised: { $game }
ranking-rating = Reitingud: { $game }
ranking-bots-rating = Programmide reitingud: { $game }
ranking-skill = Oskus: { $game }
ranking-bots-skill = Programmide oskus: { $game }
ranking-about-skill = Oskus on registreeritud mängija viimase { $games } arvestusmängu keskmine kulu, kui mänge on vähemalt { $least }: käigud, mille lisasid tema valikud, õnnest sõltumata. Väiksem on parem ja +/- on veapiir.
ranking-skill-word = oskus
ranking-bots-skill-word = oskus robotid
ranking-of-class = { $heading }, klass { $class }
ranking-about-averages = Keskmine tuleb registreeritud mängija viimasest { $games } arvestusmängust, ilma parima ja halvimata.
ranking-command = edetabel
ranking-today-word = täna
ranking-average-word = keskmine
ranking-bots-word = robotid
ranking-rating-word = reiting
ranking-class-words = klass { $class }
standing-games-needed = Keskmiseni on jäänud mänge: { $games }.
me-guest = { $name }, külaline. `registreeri` annab sulle oma nime ja keskmise.
me-registered = { $name }, registreeritud
me-program = { $name }, programm
me-in-class = { $name }, klass { $class }
me-games = mänge: { $games }
me-average = keskmine: { $average } ({ $rank }/{ $of })
me-rating = reiting: { $rating } ({ $rank }/{ $of })
me-games-needed = mänge keskmiseni: { $games }
me-recent = viimased, väiksem on parem: { $scores }
me-skill = oskus: { $cost } ({ $rank }/{ $of })
me-skill-games-needed = arvestusmänge oskuse pingereani: { $games }
me-costs = kulud: { $chart }, { $trend }
me-puzzle-tip = `ülesanne` annab ühe sinu kuluka käigu uuesti proovida.
cost-told = Sinu valikud mängus { $id } maksid { $cost }.
cost-given-up = Mäng { $id } maksis { $cost }. Sa ei võitnud seda abita, seega loetakse ülejäänu juhuslikult mängituks.
page-commonest = Sinu viimase aja sagedaseim viga: { $mistake } ({ $times }x).
page-better-trend = läheb paremaks
page-worse-trend = läheb halvemaks
page-unclear-trend = selget suunda pole
page-used-up-mistake = kaevamine arvu kõrval, mille aarded on juba leitud
page-too-near-mistake = kaevamine arvule lähemal, kui see lubab
page-ruled-out-mistake = sellise ruudu kaevamine, mille arvud koos välistavad
page-unlikely-mistake = palju tõenäolisemast ruudust möödaminek
page-no-opening-mistake = tõenäolisest nullist möödaminek
page-uninformative-mistake = käik, mis ütleb liiga vähe
page-endgame-mistake = aeglane tee viimaste aareteni
page-risk-mistake = tarbetu oht kohata valvurit
page-known-guard-mistake = kindla valvuri otsa kõndimine
page-wrong-way-mistake = samm lühimalt teelt kõrvale
me-command = mina

who-heading = Mängijaid kohal: { $total }
who-you = { $name } (sina)
who-command = kes
history-heading = Mängija { $name } mänge: { $total }
history-abandoned = pooleli
history-ranked = edetabel
history-race = võistlus
history-challenge = väljakutse
history-unranked = harjutus
history-removed = eemaldatud
history-tip = `kordus mäng { $id }` näitab mängu ja `analüüs mäng { $id }` küsib treenerilt.
history-command = ajalugu
who-playing = { $game }: { $moves }, leitud { $found }/{ $all }
who-at-menu = menüüs
who-watching = jälgib
who-racing = võistlus { $code }, { $game }

list-page = Leht { $number }/{ $pages }. `{ $command } { $next }` näitab järgmist.
list-last-page = Leht { $pages } on viimane.

stats-disk-failing = TÕRGUB
stats-disk-ok = korras
stats-uptime = tööaeg
stats-players = mängijaid
stats-parked-games = ootel mänge
stats-races = võistlusi
stats-tables = edetabeleid
stats-connections = ühendusi
stats-refused = tagasi lükatud
stats-games-started = alustatud mänge
stats-games-finished = lõpetatud mänge
stats-moves = käike
stats-disk = ketas
stats-bans = Keelatud aadresse: { $count }

## Races

race-rooms = Avatud ruume: { $total }. `liitu KOOD` viib sisse, `võistlus aardejaht` avab uue.
race-list-command = võistlused
race-heading = Võistlus { $code }, { $game }: { $phase }
race-you = (sina)
race-more = Ja veel { $more }, keda näitab `seis`.
race-newcomers = Järgmist võistlust ootab ({ $count }): { $latest }. `uuesti` avab selle.
race-opener = Avaja: { $opener }. Ajapiir: { $limit }. Teised sisestavad `liitu { $code }`.
race-hosted = Ruumi juhib korraldaja. Ajapiir: { $limit }. Teised sisestavad `liitu { $code }`.
race-locked = Ruum on lukus. Ajapiir: { $limit }.
race-last = Eelmine võistlus, { $game }
race-overall = Üldarvestus
race-lobby-tip = Enter näitab, kes on lisandunud.
race-progress = Oled praegu { $place }. kohal ({ $of } võistlejat), aega on { $left }.
race-racers = võistlejaid: { $count }
race-found = { $found }/{ $all } leitud

phase-running = aega on { $left }
phase-lobby = ootab algust
phase-over = läbi

status-waiting = valmis
status-racing = mängib
status-away = eemal
status-won = lõpetas
status-lost = kaotas
status-left = lahkus
status-unfinished = pooleli
offer-daily = Päeva laud on { $game }. Ainsa katse annab `päevalaud`.
offer-daily-played = Päeva laud on sul mängitud. `päevalaud` näitab tabelit.
offer-homework = Kodutöö: { $game }, aega { $left }. Sisesta `liitu { $code }`.
offer-challenge = Sinu väljakutse: { $game }, aega { $left }. Sisesta `liitu { $code }`.
challenge-opened = See on avatud { $left }. Igal registreeritud mängijal on üks katse: `liitu { $code }`. Tabelit näitab `seis { $code }`.
homework-opened = See on avatud { $left }. Igal klassi { $class } õpilasel on üks katse: `liitu { $code }`. Tabelit näitab `seis { $code }`.
challenge-games-opened = See on avatud { $left }. Iga registreeritud mängija saab oma lauad ({ $games }), ühe iga käsuga `liitu { $code }`. Tabelit näitab `seis { $code }`.
homework-games-opened = See on avatud { $left }. Iga klassi { $class } õpilane saab oma lauad ({ $games }), ühe iga käsuga `liitu { $code }`. Tabelit näitab `seis { $code }`.
challenge-go-on = Sul on mängitud { $played }/{ $games }. `liitu { $code }` jätkab.
challenge-game =
    { $games ->
        [one] { $game } (1 mäng)
       *[other] { $game } ({ $games } mängu)
    }
page-own-boards-about = Igal mängijal on oma lauad ({ $games }). Kes need kõik läbi mängib, reastatakse keskmise kulu järgi, ja väiksem on parem.
challenge-list = Avatud väljakutseid: { $total }. `liitu KOOD` alustab katset ja `seis KOOD` näitab tabelit.
challenge-list-command = väljakutsed
challenge-table-command = seis
challenge-heading = Väljakutse { $code } ({ $origin }), { $game }: { $phase }
challenge-closed = suletud
origin-daily = päeva laud, { $day }
origin-homework = kodutöö, { $class }
origin-player = avas { $name }
origin-host = avas korraldaja
try-playing = mängib
try-played = mängitud
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min
time-days = { $days } p { $hours } h
share-line = treasured { $day }, { $game }: { $result }, päevi järjest { $streak }
share-ranked = { $score }, koht { $rank }/{ $players }
share-unsolved = lahendamata

## Duels

duel-seeking = Ootad vastast: { $game }.
duel-invitation-sent = { $name } on kutsutud ({ $game }) ja võib minuti jooksul vastata.
duel-bot-tip = Või mängi kohe: `robot kerge`, `robot keskmine` või `robot raske`.
duel-invited = { $name } kutsub sind mängima: { $game }. `duell { $whom }` nõustub ja `duell ei` keeldub.
duel-invitation-lapsed = Kutse duellile ei kehti enam.
duel-rematch-lapsed = { $name } ei vastanud ja sinu kordusesoov aegus.
duel-you-declined = Sa keeldusid. `duell väljas` keeldub kõigist kutsetest.
duel-invitable = Teised võivad sind duellile kutsuda.
duel-uninvitable = Keegi ei saa sind duellile kutsuda. `duell sees` lubab taas.
duel-declined = Sinu kutsest keelduti.
duel-unanswered = Vastast ei tulnud. `duell robot kerge` algab kohe.
duel-withdrawn = Vastane lahkus kohe duelli alguses, nii et see ei lähe arvesse.
duel-deserted = Duelli ruum on suletud.
duel-you = sina
duel-legend = + { $own }, # { $opponent }. Võiduks on vaja { $to_win }.
duel-last-digs = { $opponent } kaevas viimati: { $cells }
duel-hurry = Kiirusta: { $seconds } s pärast kaevatakse sinu eest juhuslikult.
duel-late = Sinu aeg sai otsa, nii et see kaevamine tehti juhuslikult.
duel-late-last = Sinu aeg sai jälle otsa, nii et see kaevamine tehti juhuslikult. Järgmine kord kaotad.
duel-opponent-late = { $name } jäi ajahätta, nii et see kaevamine tehti juhuslikult.
duel-opponent-renamed = Sinu vastase nimi on nüüd { $name }.
duel-leaving = Sellega annaksid duellis alla ja kaotaksid.
duel-provisional = Sinu reiting on esialgne: kindluseks on vaja rohkem duelle.
duel-review-heading = Analüüs: { $game }, { $own } : { $other }
duel-review-recap = Pööre tuli { $number }. kaevamisel. `analüüs { $number }` näitab seda, nagu iga kaevamist.
page-duel = Duell
page-to-win = võiduks { $count }
page-your-turn = Sinu kord
page-their-turn = Kaevab { $name }
page-their-miss = { $name } kaevas { $cell }. See näitab { $clue }.
page-their-treasure = { $name } leidis aarde ruudust { $cell }.
page-opponent-here = { $name } on kohal.
page-opponent-away = { $name } kaotas ühenduse ja võib tagasi tulla.
page-opponent-left = { $name } lahkus.
page-winner = Võitis { $name }
page-won-by-treasures = Sa võitsid! Vastane oli { $name }.
page-won-by-time = Sa võitsid: { $name } jäi kolm korda järjest ajahätta.
page-won-by-leaving = Sa võitsid: { $name } andis alla.
page-lost-by-treasures = Seekord võitis { $name }.
page-lost-by-time = Võitis { $name }: sinu aeg sai kolm korda järjest otsa.
page-lost-by-leaving = Võitis { $name }: sa andsid alla.
page-duels-won = Võidetud duelle: { $own } : { $other }.
page-rematch-asked = Ootad, et { $name } kordusega nõustuks.
page-rematch-wanted = { $name } soovib kordust.
page-against = vastane { $name }
page-seeks-duel = { $game }: ootab vastast
page-is-duelling = { $game } ({ $code }): { $own } : { $other }
page-ratings = Reitingud
page-rating-about = Reitingusse lähevad registreeritud mängijate duellid tavalisel laual. ? märgib esialgset reitingut.
page-never-turned = Ükski kaevamine ei toonud selles duellis pööret.
page-turned-at = Duelli pööre tuli { $number }. kaevamisel.
page-your-dig = { $number }. kaevamine oli sinu: { $cell }, šansiga { $odds }.
page-their-dig = { $number }. kaevamine oli vastase: { $cell }, šansiga { $odds }.
page-dig-opened = See oli 0 ja andis üle terve hulga numbreid.
page-dig-missed = See läks mööda ja andis üle numbri { $clue }.
page-dig-hit = See oli aare.
page-chance-went = Sinu võiduvõimalus oli umbes { $was }, pärast { $now }.
page-better-dig = Treener oleks kaevanud { $better }.
page-no-better-dig = Treener ei näe selgelt paremat kaevamist.
page-the-other = vastane
page-chance-to-win = võiduks

## The coach

odds-percent = { $number }%
odds-hunt = Iga ruudu teemanditõenäosus, hinnang seniste kauguste põhjal.
odds-exact = Iga suletud ruudu täpne aardetõenäosus.
odds-estimated = Iga suletud ruudu aardetõenäosus, hinnang: kõike ei jõua läbi lugeda.
cell-odds-counted = Ruudus { $cell } on aare { $with_treasure } paigutuses { $all } sobivast: { $odds }.
cell-odds-sole-empty = Sobib ainult üks paigutus ja selles ruudus { $cell } aaret ei ole.
cell-odds-sole-treasure = Sobib ainult üks paigutus ja selles on ruudus { $cell } aare.
cell-odds-of-many = Ruudus { $cell } on aare { $odds } sobivatest paigutustest. Nende arv on { $digits }-kohaline.
cell-odds-estimated = Ruudus { $cell } on aare umbes { $odds } sobivatest paigutustest. Kõiki ei jõua läbi lugeda.
cell-odds-hunt = Ruudus { $cell } on teemant umbes { $odds } paigutustest, mis seniste kaugustega sobivad.

hint-estimate = { $odds } (hinnang)
hint-forced = Kindel: arvu { $shows } ruudul { $clue } ei saa enam ükski muu ruut seletada.
hint-certain = Kindel: igas arvudega sobivas paigutuses on seal aare.
hint-likeliest = { $odds } ja ükski ruut pole tõenäolisem.
hint-informative = { $odds } ja oma šansside kohta jagab see võimalused kõige paremini.
hint-opening = { $odds }, aga see võib hästi olla 0, mis avab tasuta rohkem.
hint-searched = { $odds } ja kõigi veel sobivate paigutuste peale viib see vähimate kaevamisteni.
hint-towards = See viib { $diamond }. teemandi poole. Valvuri oht on seal { $odds }.
hint-locating = See täpsustab teemantide asukohti. Valvuri oht on seal { $odds }.
hint-detour = Ohte arvestades on see parim tee edasi. Valvuri oht on seal { $odds }.
hint-or = või
hint-many-cells = { $number }: { $count } ruutu sobib
hint-diamonds = Teemant { $diamonds }.
hint-guards = Valvur võib olla neis ruutudes, lähim ees: { $guards }

review-won = võidetud
review-lost = kaotatud
review-unfinished = jäi pooleli
review-heading = Analüüs: { $game }, { $ending }, { $score }
review-retry = `proovi { $number }` laseb seda uuesti proovida.
review-way-back = `proovi { $number }` laseb veel kord proovida ja `analüüs` viib tagasi.
review-distances = Kaugused sel hetkel: { $distances }
review-recap = Kõige rohkem maksis { $number }. käik: { $cost }. `analüüs { $number }` näitab seda, nagu iga käiku, ja `proovi { $number }` laseb selle uuesti teha.
review-round = { $number }. voor: { $score }, treeneril { $par }, kulu { $cost }, õnn { $luck }
review-column-step = samm
review-column-risk = oht
review-column-met = leid
review-column-dig = ruut
review-column-odds = šanss
review-column-found = leid
review-column-cost = kulu
review-treasure = aare
review-diamond = teemant
review-guard = valvur
review-wasted = raisatud
review-better = parem: { $play }
review-more = Ja veel { $more }.
review-estimates = ~ tähistab hinnangut.
page-amount-digs = { $amount } kaevamist
page-amount-steps = { $amount } sammu
page-good-luck = õnn säästis { $luck }
page-bad-luck = halb õnn lisas { $luck }
page-no-luck = õnn ei muutnud midagi
page-sum = Treeneril kulub tavaliselt { $usual }, mängija valikud lisasid { $cost } ja { $luck }: kokku teeb see { $score }.
page-sum-unfinished = Treeneril kulub tavaliselt { $usual }, mängija valikud lisasid { $cost } ja { $luck }: kokku teeb see { $score } ja veel umbes { $rest }, mis jäid tegemata.
page-rounds-begun = Arvesse lähevad ainult alustatud voorud.
page-hinted-par = Selsamal laual kulus treeneril { $par }.
page-hurried-par = Selsamal laual kulus treeneril { $par }, kuid ajapiirangu tõttu lõpetas ta kiiremal ja nõrgemal viisil.
page-lost-par = Treener kaotas sellesama jahi { $par }. sammul.
page-unjudged = Ajapiirangu tõttu ei hinnanud treener viimaseid käike ({ $count }). Nendega kaotatu on arvatud kulu hulka.
page-flawless-praise = Hästi mängitud: iga valik oli sama hea kui treeneril või peaaegu.
page-sound-praise = Tubli: { $moves } valikut { $of } seast olid sama head kui treeneril või peaaegu.
page-farsighted-praise = { $number }. käik jättis tõenäolisema ruudu kõrvale ja valis sellise, mis ütles rohkem, täpselt nagu treener.
page-deduced-praise = { $treasures } aaret kaevati välja kohe, kui arvud need kindlaks tegid.
page-careful-praise = Ükski samm ei võtnud tarbetut riski.
page-lesson = { $number }. käik maksis { $cost }. Valik oli { $own }, parem olnuks { $better }.
page-no-lesson = { $number }. käik: valik oli { $own }, sama hea kui treeneril või peaaegu.
page-used-up-one-reason = Arvul 1 ruudul { $clue } oli aare juba käes, seega oli { $cell } tühi.
page-used-up-reason = Arvul { $shows } ruudul { $clue } olid kõik aarded juba käes, seega oli { $cell } tühi.
page-elsewhere-reason = Teised arvud näitasid, millised ruudud annavad kokku arvu { $shows } ruudul { $clue }, seega oli { $cell } tühi.
page-too-near-reason = Arv { $shows } ruudul { $clue } ütleb, et ükski aare pole lähemal kui { $shows } sammu. { $cell } oli lähemal, seega tühi.
page-ruled-out-reason = Aare ruudus { $cell } poleks kõigi arvudega korraga kokku sobinud, seega oli see tühi.
page-certain-treasure = Ruudus { $better } oli aare kindel.
page-likelier-reason = Ruudus { $better } oli aare palju tõenäolisem: { $other }, valitud ruudus { $own }.
page-opening-reason = { $better } võis hästi olla 0 ({ $chance }), ja 0 avab ühe kaevamisega terve ala.
page-corner-reason = { $better } võis hästi olla 0 ({ $chance }) ja oleks siis nurga avanud. Nurgal on vaid kolm naabrit, nii et see on sageli 0.
page-telling-reason = { $better } oleks öelnud rohkem. See välistab umbes { $other } võimalikest paigutustest, valitud ruut umbes { $own }.
page-searched-reason = Kõigist veel võimalikest paigutustest leiab { $better } õige üles vähemate kaevamistega.
page-last-life-reason = Kui elusid enam pole, lõpetab valvur kogu jahi. See oht oli valitud teel { $own }, sammul { $better } aga { $other }.
page-known-guard-reason = Seal oli valvur kindel, seega sai see samm viia ainult algusesse tagasi.
page-risky-reason = Valvuri oht oli valitud teel { $own }, sammul { $better } aga { $other }.
page-towards-reason = Samm { $better } viis { $diamond }. teemandi poole, mööda lühimat ringi.
page-locating-reason = Samm { $better } oleks teemantide asukoha kohta rohkem öelnud.
page-detour-reason = Ohte arvestades algas parim tee sammuga { $better }.
page-retrying = See on laud vahetult enne { $number }. käiku, kus valik oli { $was }. Vali uuesti.
page-same-change = See on sama käik mis enne.
page-best-change = Hea valik!
page-better-change = See on parem, aga veel mitte parim.
page-alike-change = See pole parem ega halvem.
page-worse-change = See on halvem kui enne.
page-compared = { $change } Uus valik, { $own }, maksab { $cost }. Esimene, { $was }, maksis { $before }.
page-good-comment = Treener: { $own } oli hea valik.
page-costly-comment = Treener: { $own } maksis { $cost }, parem olnuks { $better }.
page-puzzle-about = Siin tegid kord kuluka käigu. Leia parem.
page-puzzle-right = { $own } on sama hea kui treeneril või peaaegu. Mängus valisid { $was }, mis maksis { $cost }.
page-puzzle-missed = { $own } maksab { $cost }, parem olnuks { $better }.
page-puzzle-solved = Ülesanne on lahendatud.
page-puzzle-returns = See ülesanne tuleb tagasi { $days } päeva pärast.
puzzle-next = `ülesanne` annab järgmise, aga võid ka edasi mängida.
page-played-by = Selle mängu mängis { $name }.
page-named-dig = { $number }. kaevamise tegi { $name }: { $cell }, šansiga { $odds }.
page-named-chance-went = Võimalus, et võidab { $name }, oli umbes { $was }, pärast { $now }.

## Answers and notices

event-replaying = Kordus: { $name }, { $game }, käik { $at }/{ $of }
event-name-set = Sinu nimi on nüüd { $name }.
event-lang-set = Keel on eesti keel.
event-view-set = Vaade on { $view }.
event-color-set = Värvid on { $on }.
event-keys-arrows = Ekraanil mängitakse nooltega ja tähed lähevad käsureale.
event-keys-vi = Ekraanil mängitakse klahvidega hjkl ja `:` avab käsurea. `:klahvid nooled` võtab selle tagasi.
event-glyphs-ascii = Sulle saadetakse ainult ASCII märke.
event-glyphs-unicode = Sulle saadetakse Unicode'i märke. Kui need paistavad valesti, sisesta `sümbolid ascii`.
event-glyphs-auto = Sulle saadetakse ASCII või Unicode selle järgi, mida su terminal enda kohta ütleb.
event-trail-set = Rada on { $on }.
event-news-set = Uudised on { $on }.
event-watchable = Teised võivad sinu mänge jälgida.
event-unwatchable = Keegi ei saa sinu mänge jälgida. `jälgi sees` lubab taas.
event-cancelled = Midagi ei muutunud.
question-way-back = `ei` viib tagasi.
event-leaving-game = Sellega jätaksid pooleli mängu, mis läheb edetabelisse.
event-given-up = `analüüs` küsib treenerilt mängu kohta, millest loobusid.
event-leaving-race = Sellega lahkuksid võistluselt.
event-unranking = Treeneri abiga ei lähe see mäng edetabelisse.
event-counts-as = Sinu keskmisse läheks see tulemusega { $score }.
event-leaving-challenge = Sellega lõpeks sinu ainus katse selles väljakutses.
event-leaving-own-board = Sellega loobuksid ühest oma mängust selles väljakutses. Selle ülejäänud osa loetaks juhuslikult mängituks.
event-try-expired = Väljakutse on läbi, seega on sinu katse lõppenud.
event-game-expired = Mäng, mille pooleli jätsid, on aegunud ja loetakse loobumiseks.
event-closes-at = See suletakse { $date } kell { $time }.
event-challenge-closed = Väljakutse { $code } on suletud. Alustatud katse võib kesta veel tunni.
event-withdrawing = See kustutab väljakutse { $code } ja selle tabeli jäädavalt.
event-challenge-withdrawn = Väljakutse { $code } on tühistatud.
event-try-given-back = { $name } saab väljakutses { $code } uue katse.
event-pass = `sisene` võtab sinu võtme asemel vastu selle pääsme: { $pass }
event-owner = Selle omanik on { $name }.
event-game-waits = Sinu mäng ootab sind: `sisene` ja sinu võti toob su tagasi. Katse ootab väljakutse sulgemiseni ja muu mäng 30 päeva.
event-registered = Nimi { $name } on nüüd sinu. Edasistest arvestusmängudest tuleb keskmine, mida näitab `mina`.
event-registered-program = { $name } on nüüd alatiseks programm. `edetabel robotid` reastab programmid keskmise järgi.
event-name-owned = Külaline ei saa võtta nime { $wanted }, seega oled { $name }. Kui oled selle registreerinud, sisesta `sisene` ja oma võti.
event-register-tip = Et nimi { $name } jääks sinule, sisesta `registreeri`. Nii saad ka keskmise ja päeva laua.
event-register-tip-unnamed = Oma nime saamiseks sisesta `registreeri` ja nimi, nt `registreeri Ada`. Nii saad ka keskmise ja päeva laua.
event-name-wanted = Oled esikümnes! Sisesta nimi või vajuta Enter, et jääks "{ $name }".
event-table-missed = Seekord esikümnesse ei jõudnud: selleks on vaja vähem kui { $to_beat }.
event-tables-full = See tulemus ei lähe edetabelisse: uuele tabelile pole ruumi.
event-result-not-stored = Kahjuks ei saanud tulemust salvestada: serveri ketas tõrgub. Ütle korraldajale.
event-not-yet-stored = Serveri ketas pole vastanud, seega pole see veel salvestatud. Server proovib edasi ja ülejäänu tuleb hiljem.
event-now-stored = Ketta järel oodanud andmed on nüüd salvestatud.
event-not-kept = Kahjuks serveri ketas ei vasta, seega võib sinu mäng kaotsi minna.
event-disk-failing = Korraldajale: andmefaili ei saa kirjutada. Mäng käib edasi ja ootab mälus. Põhjus on logis.
event-disk-working = Korraldajale: andmefaili saab taas kirjutada.
event-key = Kirjuta see üles ja ära näita kellelegi: seda öeldakse ainult üks kord. `sisene` koos selle võtmega toob sind igas ühenduses sinna, kus olid.
event-logged-in = Tere tulemast tagasi, { $name }.
event-logged-out = Logisid välja ja oled nüüd { $name }.
event-ssh-key-tied = Selle arvuti SSH-võti logib sind nüüd sisse nimega { $name }. Kui arvutit kasutavad ka teised, sisesta enne lahkumist `lahku`.
event-ssh-key-untied = Selle arvuti SSH-võti ei logi enam kedagi sisse.
event-clearing = { $tables } puhastatakse kõigi jaoks.
event-cleared =
    { $kind ->
        [hotcold] Edetabel seadetega { $size } puhastatud ({ game-hotcold })
       *[other] { $tables } puhastatud
    }
event-cleared-tip = Sama tabeliga `taasta` võtab selle tagasi.
event-restored =
    { $kind ->
        [hotcold] Edetabel seadetega { $size } taastatud ({ game-hotcold })
       *[other] { $tables } taastatud
    }
event-admin-granted = Sul on selles ühenduses korraldaja õigused. `abi haldur` loetleb need.
event-announced = Teade on saadetud.
event-kicked = Serverist välja visatud: { $name }.
event-kicked-from-room = Ruumist välja saadetud: { $name }. Tagasi lubab `lase`.
event-admitted = { $name } võib ruumiga taas liituda.
event-address-own = Hoiatus: { $address } on ka sinu aadress (mängijaid seal: { $players }). See ühendus jääks alles, aga uut sa avada ei saaks.
event-address-shared = Hoiatus: aadressi { $address } jagab { $players } mängijat ja nad kõik saadetaks välja.
event-banned = Aadress { $address } on keelatud. `luba { $address }` võtab selle tagasi.
event-unbanned = Aadress { $address } on taas lubatud.
event-removed = Eemaldatud tulemus: { $name }.
event-removed-player = Eemaldatud kõik tulemused: { $name }.
event-removed-tip = `tühista` võtab selle tagasi.
event-undone = Tulemus on tagasi: { $name }.
event-undone-player = Tulemused on tagasi: { $name }.
event-renamed = { $was } on nüüd kõikjal { $name } ega saa seda muuta.
event-name-given = Korraldaja muutis su nime: { $name }.
event-wall-auto = Seinal on korraldaja ruum või selle puudumisel suurim.
event-wall-scores = Seinal on ainult tabelid.
event-wall-set = Seinal on { $code }.
event-members-only = Nüüd saavad mängu alustada ja ruumiga liituda ainult korraldaja lisatud mängijad.
event-guests-welcome = Mängida võivad kõik.
event-taken-over = Sinu mäng läks üle teise ühendusse ja käib nüüd seal.
event-idle = Kas oled veel siin? Ühendus suletakse { $left } pärast, kui sa ei vajuta Enter.
event-race-opened = Ruum on avatud. Kui kõik on kohal, sisesta `alusta`. Veel: `jälgi` mängimise asemel, `aeg 5m`, `robot kerge`, `viska NIMI`.
event-joined = Oled sees. Võistlus algab, kui avaja selle käivitab.
event-joined-late = Oled sees ja saad järelejäänud aja.
event-name-tip = Oled veel külaline. Sisesta `nimi` ja oma nimi, nt `nimi Ada`.
event-only-watching = Oled pealtvaataja. `liitu` koos koodiga viib võistlusse.
event-now-opener = Oled nüüd selle ruumi avaja: sinu käsud on `alusta` ja `lõpp`.
event-limit-set = Ajapiir on { $limit }.
event-time-left-set = Aega on nüüd { $limit }.
event-locked = Ruum on lukus: uusi liitujaid ei võeta.
event-unlocked = Ruum on uutele liitujatele avatud.
event-race-started = Võistlus algas!
event-waiting-for-others = Koht selgub võistluse lõpus. Seni näitab `jälgi` teiste seisu.
event-race-ended = Võistlus on läbi.
event-rematch = Kordusvõistlus on avatud ja kõik siinolijad on selles.
event-left-room = Lahkusid ruumist.
event-put-out = Sind saadeti ruumist välja.
event-room-closed = Ruum on suletud.
event-series-finished = Sari on läbi.
duel-won-by-limit = Võitsid: vooru aeg sai läbi ja { $name } jäi sinust maha.
duel-lost-by-limit = { $name } võitis: vooru aeg sai läbi ja sa olid taga.
tournament-rooms = Turniire: { $total }
tournament-heading = Turniir { $code } ({ $format }), { $game }: { $stage }
tournament-opener = Avaja: { $opener }. Vooru aeg: { $limit }. Teised kirjutavad `liitu { $code }`.
tournament-hosted = Seda ruumi juhib haldur. Vooru aeg: { $limit }. Teised kirjutavad `liitu { $code }`.
tournament-joined = Oled sees. Sulle öeldakse, kui tuleb sinu duell.
tournament-you-meet = Voor { $round }/{ $rounds }: sinu vastane on { $name }.
tournament-your-bye = Voor { $round }/{ $rounds }: oled vaba ja selles ei mängi.
tournament-round-paired = Käes on voor { $round }/{ $rounds }. `seis` näitab paare.
tournament-type-ready = Voor algab, kui kõik on valmis, või { $seconds } sekundi pärast. Kirjuta `valmis`.
tournament-ready = Oled valmis.
tournament-walkover = Su vastane on lahkunud, seega võidad selle vooru ilma duellita.
tournament-knocked-out = Langesid turniirilt välja. Jää vaatama või kirjuta `menüü`.
tournament-now-showing = Ootamise ajaks: { $name } ja { $other }. `stopp` peidab selle.
tournament-not-showing = Jääd ruumi. `jälgi` näitab jälle teiste duelle.
tournament-now-opener = Oled nüüd selle ruumi avaja: turniiri alustab sinu `alusta`.
tournament-only-watching = Sa ainult jälgid. `liitu` ja kood toob su turniirile.
tournament-ended = Turniir on läbi.
tournament-leaving = Nii lahkud turniirilt ja kaotad iga duelli, kust puudud.
champions-heading = { $code }, { $day }: { $title }, mängijaid: { $players }
champions-command = meistrid
champions-tip = `meistrid` ja kood näitab kogu tabelit.
event-watching = Jälgid mängijat { $name }. `stopp` lõpetab.
event-now-playing = Mängija { $name } mäng: { $game }.
event-not-playing = Ootame, et { $name } mängu alustaks.
event-watch-ended = Sa ei jälgi enam mängijat { $name }.
event-replay-keys = Keri käskudega `edasi` ja `tagasi` (või nooltega), hüppa käskudega `esimene`, `viimane` või käigu numbriga, lõpeta käsuga `stopp`.

switch-on = sees
switch-off = väljas

view-plain = lihtne
view-compact = tihe
view-screen = ekraan

unwatchable-left = See mängija lahkus.
unwatchable-refused = See mängija ei soovi pealtvaatajaid.
unwatchable-racing = See mängija on võistlusel, kus lauad on salajased. `jälgi` võtab ka selle koodi.
unwatchable-in-challenge = See mängija teeb väljakutset, mille laud on salajane.
unwatchable-private-duel = Selle mängija vastane duellis ei soovi pealtvaatajaid.

## News, farewells and refusals

news-first-place = { $name } tõusis esikohale: { $game }, tulemus { $score }.
news-race-opened = { $name } avas võistluse ({ $game }): liitu { $code }
news-host-race-opened = Korraldaja avab võistluse, { $game }: liitu { $code }
news-tournament-opened = { $name } avab turniiri ({ $format }): liitu { $code }
news-host-tournament-opened = Haldur avab turniiri ({ $format }): liitu { $code }
news-announcement = Korraldaja: { $text }

farewell-quit = Head aega!
farewell-idle = Ühendus oli liiga kaua jõude ja suletakse.
farewell-kicked = Korraldaja saatis su serverist välja.
farewell-how-to-tie = `ssh` järele kirjutatud käsk SSH-võtit ei seo. Et sind järgmine kord ära tuntaks, ühendu ilma käsuta ning sisesta `sisene` ja oma võti.
farewell-how-to-see-the-wall = Sein vajab terminali, mis oskab ekraani joonistada. Ühendu käsuga `ssh -t`.
farewell-how-to-stay = `ssh` järele kirjutatud käsk on terve külastus, ja seda külalisena. Edasi mängimiseks ühendu ilma käsuta.
farewell-how-to-resume = Sinu mäng on alles. Ühendu uuesti ning sisesta `jätka` ja see kood.

refusal-full = Kahjuks on server täis. Proovi veidi hiljem.
refusal-address-full = Kahjuks on sinu aadressilt liiga palju ühendusi.
refusal-banned = Korraldaja on sinu aadressi keelanud.
refusal-closing = Server lõpetab töö.

## Mistakes

error-line-too-long = See rida on liiga pikk ja jäeti vahele. Piir on 1024 baiti.
error-bad-encoding = See rida pole UTF-8. Määra terminali kodeeringuks UTF-8 või kirjuta ASCII-s.
error-no-game = Sul pole mängu pooleli. Alusta, nt `aardejaht 8 8 10` või `teemandijaht`.
error-no-question = Praegu pole jah-ei-küsimust. `abi` loetleb käsud.
error-no-such-choice = Mängude numbrid on 1 kuni 5. `menüü` näitab neid.
error-size-needed = Laud vajab kolme arvu: read, veerud ja aarded, nt `8 8 10`. { question-way-back }
error-variant-needed = Sisesta 1 (aardejaht) või 2 (soe-külm).
error-cell-needed = Selles mängus kaevatakse kahe arvuga: rida ja veerg, nt `0 2`.
error-already-open = Ruut { $cell } on juba avatud. Vali suletud ruut (.).
error-edge = See samm läheks üle laua serva ega lähe arvesse.
error-steps-only = Teemandijahis astutakse: nooled või `w` üles, `a` vasakule, `s` alla, `d` paremale.
error-game-over = Sinu mäng on läbi.
error-name-needed = Kõigepealt vajab tulemus nime. Sisesta see või vajuta Enter, et jääks pakutud nimi.
error-name-is-command = Kõigepealt vajab tulemus nime. Sisesta see või vajuta Enter, et jääks pakutud nimi. `nimi { $word }` võtaks selle sõna.
error-name-taken = See nimi on juba registreeritud. Vali teine või, kui see on sinu oma, sisesta `sisene` ja oma võti.
error-name-fixed = Sinu nime määras korraldaja ja ainult tema saab seda muuta.
error-already-registered = Oled juba registreeritud. `nimi` ja uus nimi muudab sinu nime.
error-register-full = Selles serveris pole rohkem registreeritud nimedele ruumi. Palu korraldajal end lisada.
error-too-many-players = Sinu aadressilt on tulnud liiga palju uusi mängijaid. Saad mängida külalisena või proovi hiljem.
error-register-first = See on registreeritud mängijatele. Sisesta `registreeri` ja nimi, nt `registreeri Ada`, või `sisene` ja oma võti.
error-members-only = Siin mängivad ainult korraldaja lisatud mängijad. Sisesta `sisene` ja oma võti.
error-no-such-class = Sellise nimega klassi pole. Korraldaja teeb selle käsuga `treasured players add`.
error-no-such-challenge = Selle koodiga väljakutset pole. `väljakutsed` loetleb avatud.
error-too-many-challenges = Avatud on liiga palju väljakutseid, sinu omi või kokku. `väljakutsed` loetleb need, mida saad mängida.
error-bad-duration = Väljakutse sulgub praegusest 1 sekundi kuni 30 päeva pärast, nt `väljakutse teemandijaht 2h` või `väljakutse aardejaht 7 päeva`.
error-already-played = Sinu ainus katse on tehtud. `seis` ja kood näitab tabelit.
error-all-played = Kõik sinu { $games } lauda on mängitud. `seis` ja kood näitab tabelit.
error-bad-games = Väljakutses on 1 kuni { $most } mängu, nt `väljakutse aardejaht 7 päeva mänge 5`.
error-no-costs = Kulu arvutatakse ainult üksi mängitud mängudele kuni 256 ruuduga laual.
error-no-puzzle = Praegu pole sulle ühtki ülesannet. Need tulevad sinu vigadest arvestusmängudes, võistlustel ja väljakutsetes.
error-challenge-closed = See väljakutse on suletud. `seis` ja kood näitab, kuidas läks.
error-view-fixed = See ühendus kannab ainult JSON-vaadet.
error-host-only = Seda võib teha ainult korraldaja, kes sisestab enne `haldur VÕTI`.
error-no-undo = Käiku ei saa tagasi võtta. Pärast mängu laseb `proovi 7` sul 7. käiku uuesti proovida.
error-host-clears = Edetabelid on ühised, seega on vaja korraldaja võtit: sisesta `haldur VÕTI`. Või käivitab korraldaja serveri seadega --anyone-clears.
error-wrong-token = Vale võti. Server ütleb käivitudes, kus õige asub.
error-wrong-code = Selle jätkamiskoodiga mängu pole. Koodis on 10 tähte ja numbrit ning see aegub koos mänguga, mis ootab ühe päeva.
error-wrong-key = See pole õige võti. Võtmes on 12 tähte ja numbrit, nt 7KQ2-M9XW-TD4F.
error-void-key = Sinu võti enam ei tööta. Küsi õpetajalt uus.
error-pass-ended = Sinu sisselogimine selles arvutis on lõppenud. Sisene uuesti oma võtmega.
error-shared-computer = Ühiskasutuses arvutis võtit ei näidata.
error-has-key = Sul on võti olemas ja seda ei saa uuesti öelda. `võti` koos vanaga teeb uue.
error-too-many-guesses = Sinu aadressilt on tulnud liiga palju valesid katseid. Proovi veidi hiljem.
error-nothing-to-restore = Seal pole puhastamist, mida tagasi võtta.
error-no-such-rank = Sellel kohal pole tulemust. `edetabel` näitab tabelit.
error-not-a-top-ten = Viimane loend polnud esikümme. `eemalda` ja ainult koht loeb selles loendis, `edetabel` näitab esikümmet.
error-nothing-to-undo = Sellist eemaldamist, mida tagasi võtta, pole.
error-already-removed = See on juba eemaldatud.
error-not-a-host-command = See töötab ainult mängus. `abi haldur` loetleb korraldaja käsud, ruumi omad käivad nii: `ruum KQTM alusta`.
error-no-such-player = Sellist siin pole. `kes` loetleb mängijad ja `võistlused` võistlused.
error-several-players = Sellenimelisi on mitu. Sisesta nime asemel number käsust `kes`: { $numbers }
error-not-yourself = See oled sina ise.
error-not-banned = See pole keelatud aadress. `keela` üksi loetleb need.
error-store-failed = Serveri ketas tõrgub, seega midagi ei salvestatud ega loetud. Põhjus on logis.
error-no-such-race = Selle koodiga ruumi ega väljakutset ei ole. Neid näitavad `võistlused` ja `väljakutsed`.
error-too-many-races = Avatud on liiga palju ruume. Liitu mõnega (`võistlused`) või proovi hiljem.
error-not-in-race = Sa ei ole võistlusel ega turniiril. Ava uus, näiteks `võistlus aardejaht`, või `liitu` mõnega, mida näitab `võistlused`.
error-room-full = See ruum on täis.
error-too-many-places = Sinu aadressi mängijate käes on kõik kohad, mis ühel aadressil olla võivad. Mõni vabaneb, kui võistlus lõpeb.
error-barred = Sind saadeti sellest ruumist välja.
error-room-locked = See ruum on lukus. Palu avajal end sisse lasta.
error-not-barred = Seda mängijat pole sellest ruumist välja saadetud.
error-not-the-host = See on korraldaja, keda ei saa välja saata.
error-race-running = Selles ruumis käib võistlus. Oota, kuni see lõpeb.
error-race-not-running = Võistlus ei käi. Avaja sisestab `alusta` ja `menüü` viib ruumist välja.
error-opener-only = Seda võib teha ainult ruumi avaja või korraldaja.
error-nobody-races = Võistlejaid veel pole. Oota liitujaid või lisa `robot`.
error-too-many-bots = Ruumi mahub kuni { $most } robotit.
error-bad-limit = Ajapiir on 1 sekundist 60 minutini, nt `aeg 5m` või `aeg 90s`.
error-no-series = Sarja, mida lõpetada, ei ole. See algab järgmise võistlusega.
error-too-many-tournaments = Avatud on liiga palju turniire. `võistlused` näitab, millega saab liituda.
error-too-few-players = Turniiriks on vaja kahte mängijat. Oota liitujaid või lisa `robot`.
error-tournament-running = See peab ootama turniiri lõpuni.
error-tournament-not-running = Turniir ei käi. Kui see on läbi, avab `uuesti` järgmise.
error-too-late = Sellele turniirile enam ei pääse. `jälgi { $code }` laseb seda vaadata.
error-no-duel-now = Sa ei ole praegu duellis. Enter näitab turniiri seisu.
error-board-fixed = Selle ruumi süsteem ja laud ei muutu. Teistsuguse jaoks ava uus `turniir`.
error-no-such-final = Selle koodiga turniiri ega sarja pole lõppenud. `meistrid` näitab lõppenuid.
error-too-many-watchers = Sellel mängijal on juba liiga palju pealtvaatajaid.
error-only-watching = Sa ainult vaatad. Lahkumiseks sisesta `stopp` või `menüü`.
error-no-replay = See tulemus on vahepeal tabelist kadunud. `edetabel` näitab praegust seisu.
error-no-such-game = Selle numbriga lõppenud mängu pole. `ajalugu` loetleb sinu omad.
error-secret-game = Selle mängu laud on salajane, kuni keegi saab seda veel võistlusel või väljakutses mängida.
error-private-game = See mäng pole esikümnes ning see on õpilase oma või selle mängija ei soovi pealtvaatajaid.
error-private-history = Õpilase ajalugu näevad ainult õpilane ise ja korraldaja.
error-class-only = See on ainult oma klassi õpilastele.
error-board-told = See väljakutse on lõplikult läbi, sest selle laud pole enam saladus. Ava uus.
error-daily-fixed = Päeva laud kestab oma päeva.
error-extend-first = See väljakutse on suletud, nii et uut katset ei saaks mängida. Pikenda seda enne.
error-no-try = Sellise nimega mängijal pole selles väljakutses katset või ta saab seda veel jätkata.
error-try-paused = Serveri ketas ei salvesta, seega sinu katse ootab. Midagi pole kadunud: tee käik mõne aja pärast uuesti.
error-still-storing = See mäng pole veel serveri kettal. Küsi veidi hiljem uuesti.
error-not-replaying = Kordust pole avatud. `kordus 1` avab tabeli parima mängu ja `menüü` lahkub mängust.
error-no-finished-game = Sa pole siin veel ühtegi mängu lõpetanud. `kordus 1` avab tabeli parima.
error-game-not-over = Analüüs tuleb pärast mängu või kogu võistluse lõppu.
error-no-such-move = Selles mängus on käigud 1 kuni { $moves }.
error-coach-barred = Treener ei anna nõu võistlusel, duellis, väljakutses ega pealtvaatajale.
error-coach-busy = Treener on hõivatud. Küsi hetke pärast uuesti.
error-too-many-duels = Liiga palju duelle on käimas. Proovi hiljem uuesti.
error-not-invitable = See mängija on hõivatud või ei võta sinult praegu kutset vastu. `duell` üksi leiab kellegi.
error-no-invitation = Keegi ei kutsu sind duellile. `duell väljas` keeldub kõigist kutsetest.
error-no-opponent = Sul pole veel vastast. `robot kerge` annab selle kohe.
error-not-your-turn = Praegu pole sinu kord.
error-in-duel = Sellega tuleb oodata duelli lõpuni. `menüü` annab alla.
error-no-second-try = Duelli ei saa poole pealt uuesti proovida. `duell robot raske` alustab uue.
error-off-board = See on laualt väljas: read on 0 kuni { $row } ja veerud 0 kuni { $col }.

bad-name-length = Nimes on 3 kuni 20 märki.
bad-name-bytes = Selle nime märkides on liiga palju osi, näiteks diakriitikuid ja liidetud emotikone. Vali lühem nimi.
bad-name-control = Nimes ei tohi olla juhtmärke, nagu Tab, Esc või nooleklahvid.
bad-name-bidi = Nimes ei tohi olla nähtamatuid märke, mis muudavad teksti suunda.
bad-name-invisible = Nimes ei tohi olla nähtamatuid märke.
bad-name-marks = Nimes käivad diakriitilised märgid tähtedel, igal kuni neli.
bad-name-secret = See näib olevat võti või kood ja seda näeksid kõik. Vali teine nimi.
bad-name-reserved = See nimi näiks külalise, roboti või korraldaja omana või lõpeb suluga. Vali teine, nt `registreeri Mari`.

## Lines that are no command

parse-unknown-command = Tundmatu käsk "{ $word }". `abi` loetleb käsud.
parse-near-command = Tundmatu käsk "{ $word }". Kas mõtlesid näiteks `{ $example }`?
parse-incomplete = Midagi on puudu. Õige kuju: `{ $example }`
parse-unexpected-word = "{ $word }" ei sobi sinna. Õige kuju: `{ $example }`
parse-bad-numbers = Ruut on kaks täisarvu, nt `0 2`, ja laua suurus kolm, nt `8 8 10`.
parse-shared-cell = Ruut { $cell } on kasutusel kaks korda. Igal asjal peab olema oma ruut.
parse-on-start = Kütt alustab ruudult { $cell }, seega peab see olema tühi.
parse-guard-away = Valvur ruudul { $cell } peab olema üks oma teemandi 8 naabrist.
parse-unreachable = Teemandini ruudul { $cell } ei pääse valvurit kohtamata.
parse-bad-places =
    See pole terviklik paigutus. Õige kuju:
    { $example }
parse-bad-seed = Seeme on täisarv 0 kuni 18446744073709551615, nt `aardejaht seeme 42`.
parse-practice-race = Võistlus ega väljakutse ei võta `seeme` ega `kohtades`, sest keegi ei tohi lauda teada. Nimeta ainult mäng, nt `aardejaht 8 8 10`.
parse-even-treasures = Duellis peab aardeid olema paaritu arv, et keegi võidaks, nt `duell 9 9 21`.
parse-bad-rounds = Voorude arvu (1 kuni { $most }) saab anda ainult šveitsi süsteemile, näiteks `turniir šveitsi voore 5`.
parse-bad-side = Laual on 1 kuni 100 rida ja 1 kuni 100 veergu, nt `aardejaht 8 8 10`.
parse-bad-treasures = Sellise suurusega lauale mahub 1 kuni { $most } aaret.

## Help pages

help-commands =
    Ridu ja veerge loetakse nullist. Väiksem tulemus on parem.

    { row-dig }
    { row-hotcold }
    { row-championship }
    { row-hunt }
    duell, turniir  leiab vastase; avab duellide ruumi
    3 4, märgi 3 4  kaevab reas 3, veerus 4; paneb või võtab märgi
    { row-step }
    edetabel, mina, ajalugu  näitab esikümmet; sinu arengut; sinu mänge
    päevalaud, väljakutsed  mängib päeva lauda; loetleb teised
    { row-race }
    { row-join }
    { row-who }
    vihje, šansid, analüüs  küsib treenerilt
    { row-lang }
    registreeri, sisene  annab sulle oma nime; toob tagasi
    Enter, menüü, välju  näitab lauda uuesti; menüü; lahkub

    Veel: `abi` ja aardejaht, soe-külm, MM, teemandijaht, duell, edetabel, jälgi, pingeread, võistlus, turniir, väljakutse, treener, mängija, seaded, klahvid, haldur.

help-dig =
    { rules-dig }
    0 avab tasuta kõik oma naabrid. Arv ei muutu kunagi.

    { row-dig }
    { row-cell }
    { row-mark }
    reeglid  näitab praeguse või viimase mängu abi

help-hotcold =
    { rules-hotcold }
    Miski ei avane ise. Ükski aare pole lähemal, kui arv ütleb.

    { row-hotcold }
    { row-cell }
    { row-mark }

help-championship =
    Viis aardejahti või soe-külma järjest, iga kord suuremal laual sama arvu aaretega. Edetabelisse läheb ainult kaevamiste summa.

    { row-championship }
    MM soe-külm  alustab viit vooru soe-külma

help-hunt =
    { rules-hunt }
    Kaugus on ridade vahe pluss veergude vahe. Valvur on üks teemandi 8 naabrist ega liigu kunagi. Sul on 3 elu ja neljas tabamine kaotab mängu.

    { row-hunt }
    { row-step }
    { row-trail }

help-duel =
    { rules-duel }
    Kui sa 30 sekundiga ei kaeva, kaevatakse sinu eest juhuslikult. Kolmas selline järjest kaotab, nagu ka lahkumine. Reitingusse lähevad registreeritud mängijate duellid tavalisel laual.

    duell  paneb sind paari sellega, kes ootab
    duell NIMI  kutsub mängija või võtab kutse vastu
    duell ei  keeldub kutsest
    duell väljas|sees  keelab või lubab kõik kutsed
    duell robot kerge|keskmine|raske  algab kohe
    duell 7 7 11  sama teise suurusega laual
    märgi 3 4  paneb märgi, mida näed ainult sina
    uuesti, analüüs  pärast: kordus; kus tuli pööre
    edetabel duell  reastab mängijad reitingu järgi

help-scores =
    Igal mängul ja laua suurusel on ühine esikümme. Võrdne tulemus jääb varasemast allapoole. `seeme` ja `kohtades` annavad harjutuslaua, mis edetabelisse ei lähe.

    edetabel  näitab sinu mängu esikümmet
    edetabel soe-külm 5 5 3  näitab teist tabelit
    edetabel kõik  loetleb tabelid
    edetabel täna|keskmine  reastab mängijad: vt `abi pingeread`
    { row-clear }
    aardejaht seeme 42  annab iga kord sama laua
    aardejaht 3 3 kohtades 1,1 2,0  paneb aarded nendesse ruutudesse
help-rankings =
    Esikümnes on üksikud mängud. Siin on igal mängijal üks rida. Keskmine tuleb viimasest 12 arvestusmängust pärast registreerimist, ilma parima ja halvimata. Pooleli jäetud, kaotatud või abiga mäng läheb kirja oma ruutude arvuga.

    mina  näitab sinu mänge, parimaid ja keskmisi
    edetabel oskus  reastab nende mängude keskmise kulu järgi
    edetabel täna  reastab igaühe päeva parima
    edetabel MM keskmine  reastab registreeritud mängijad, siin MM-il
    edetabel robotid  reastab programmid
    edetabel keskmine klass 7B  reastab ühe klassi

help-race =
    Kõik saavad korraga sama laua. Võidab vähim kaevamisi või samme, viigi korral varem lõpetanu. Ruumi võistlused liidetakse: lõpetaja saab punkti ja veel ühe iga endast tagapool olija eest. Võistlused edetabelisse ei lähe.

    { row-race }
    { row-join }
    alusta, lõpp, kokkuvõte  alustab; lõpetab; lõpetab sarja (avaja)
    aeg 5m  määrab ajapiiri (avaja)
    robot kerge|keskmine|raske  lisab roboti (avaja)
    uuesti teemandijaht  avab järgmise võistluse teise mänguga (avaja)
    lukusta, ava  sulgeb ruumi uutele; avab selle (avaja)
    viska NIMI, lase NIMI  saadab välja; lubab tagasi (avaja)
    jälgi, jälgi KOOD  jälgib oma või teist ruumi ise võistlemata
    seis  näitab kõiki võistlejaid
    kordus 1, uuesti  pärast: võitja mäng; kordusvõistlus
help-tournament =
    Duellide voorud, kuni selgub meister. Voor algab, kui mängijad on valmis, või 20 sekundi pärast. Eemalolija kaotab duelli kella järgi.

    turniir olümpia  avab turniiri; kaotaja langeb välja
    turniir šveitsi voore 5  võrdsed kohtuvad; `voore` võib ära jätta
    turniir ring 7 7 11  kõik kõigiga; suuruse võib anda igale
    liitu KOOD, jälgi KOOD  astub sisse; jälgib kõrvalt
    alusta, lõpp, uuesti  alustab; lõpetab varem; avab uue (avaja)
    aeg 5m  siis võidab duelli see, kes juhib (avaja)
    robot, lukusta, viska, lase  nagu võistlusel (avaja)
    valmis  laseb su järgmisel duellil alata
    alistu  annab duelli alla, kuid jääd turniirile
    stopp, jälgi  peidab või näitab oodates teiste duelle
    seis  näitab paare ja kogu tabelit
    kokkuvõte  lõpetab võistluste sarja (avaja)
    meistrid, meistrid KOOD  varasemad võitjad; üks lõpptabel

help-challenge =
    Üks salajane laud ja igale registreeritud mängijale üks katse, ükskõik millal enne sulgemist. Treener, analüüs ja seeme ootavad seni.

    päevalaud  mängib päeva lauda; pärast näitab tabelit
    väljakutse MM 3 päeva  avab väljakutse; ilma ajata üheks päevaks
    väljakutse MM klass 7B  annab kodutöö (korraldaja)
    väljakutse MM mänge 5  annab igaühele 5 oma lauda; loeb kulu
    väljakutsed  loetleb avatud
    liitu KOOD  alustab sinu katset
    seis KOOD  näitab tabelit, ka pärast sulgemist
    sulge KOOD  sulgeb selle kohe (korraldaja)
    pikenda KOOD 3 päeva  hoiab seda kauem avatuna (korraldaja)
    kaota KOOD  kustutab selle koos tabeliga (korraldaja)
    tagasta KOOD MÄNGIJA  annab mängijale uue katse (korraldaja)

help-watch =
    Pealtvaataja näeb sama, mida mängija, ja ei midagi enamat.

    { row-who }
    jälgi väljas|sees  keelab või lubab pealtvaatajad
    kordus  näitab sinu viimast mängu käik-käigult
    kordus 3  sama viimati näidatud tabeli 3. koha kohta
    edasi, tagasi, esimene, viimane  kerib kordust
    stopp  lõpetab jälgimise või korduse

help-coach =
    Treener teab ainult seda, mida sina näed. Tema nõuga mäng edetabelisse ei lähe.

    šansid  näitab iga suletud ruudu tõenäosust
    šansid 3 4  näitab, kuidas ühe ruudu tõenäosus leitakse
    vihje  annab parima käigu ja põhjuse
    analüüs  vaatab lõppenud mängu üle: oskus või õnn?
    analüüs 7  näitab lauda enne selle 7. käiku ja seda, mis olnuks parem
    proovi 7  laseb sealt harjutuseks edasi mängida
    harjuta MM  alustab mängu, kus treener hindab iga käiku
    ülesanne  annab ühe sinu kuluka käigu uuesti proovida

help-player =
    Võti hoiab sinu nime, seaded, mängud ja koha ühest ühendusest teise. Parooli pole.

    registreeri [NIMI]  annab sulle oma nime ja võtme
    registreeri robot NIMI  sama programmile, alatiseks
    võti  teeb sulle võtme; vanaga koos vahetab selle
    sisene VÕTI, lahku  teeb sinust selle mängija; uue külalise
    ajalugu [NIMI] [LEHT]  loetleb mängud, uusim ees
    kordus mäng 7, analüüs mäng 7  avab lõppenud mängu numbri järgi
    { row-resume }

help-settings =
    Kui sul on `võti`, kehtivad need peale vaate ka järgmises ühenduses.

    { row-name }
    { row-lang }
    vaade lihtne|tihe  tekstiread, koordinaatidega või ilma
    vaade ekraan|json  täisekraan; andmed programmidele
    värv sees|väljas  värvid ekraanil
    klahvid vi|nooled  ekraanil hjkl ja üksiktähed või nooled
    sümbolid ascii|unicode  märgid; `automaatne` laseb terminalil valida
    { row-trail }
    uudised sees|väljas  uudised teistest mängijatest
    duell sees|väljas  kutsed duellile
    { row-resume }

help-keys =
    Ekraanil mängivad klahvid siis, kui käsurida on tühi. Tähed ja numbrid lähevad käsureale, nii et sisestatud sõna ei tee kunagi käiku.

    nooled, Enter, Esc, hiir  valivad, avavad, viivad tagasi
    Tab, Shift-Tab  vahetavad vahekaarti; täiendavad teksti
    tühik, vasakklõps  kaevab
    Tab, paremklõps  märgib mängus
    Esc mängus  avab menüü: vihje, šansid, lahku
    y, n  vastavad küsimusele kohe jah või ei
    Ctrl-P, Ctrl-N  varasemad käsud; teksti korral ka nooled
    Ctrl-U, Ctrl-W  kustutab rea; sõna
    Ctrl-L; Ctrl-C  joonistab uuesti; väljub
    klahvid vi  hjkl liigub, d kaevab, m märgib, q on Esc, : käsk

    `abi` loetleb käsud.

help-admin =
    Korraldaja käsud. Mängija on nimi või number käsust `kes`, nt #7.

    haldur VÕTI  annab korraldaja õigused
    teata TEKST  teatab kõigile
    viska MÄNGIJA  sulgeb ühenduse
    keela MÄNGIJA|AADRESS  keelab aadressi; üksi loetleb keelud
    luba AADRESS  lubab selle taas
    nimeta MÄNGIJA NIMI  muudab nime kõikjal ja jäädavalt
    eemalda 3  eemaldab viimati näidatud loendi 3. koha
    eemalda mäng 7  võtab tulemuse kõigist tabelitest
    eemalda mängija MÄNGIJA  sama mängija kõigi tulemustega
    tühista  võtab viimase eemaldamise tagasi
    ruum KOOD alusta  annab ruumile avaja käsu või `sulge`
    liikmed sees|väljas  lubab mängida ainult klassidel; kõigil
    sein KOOD|edetabel|automaatne  valib, mida sein näitab
    abi väljakutse  annab, sulgeb ja pikendab kodutööd
    { row-clear }
    statistika  näitab serveri arve
    pult [MÄNGIJA]  näitab kõiki laudu ja sündmusi otse

help-top =
    `pult` on korraldaja otsevaade. Seal on iga mängija laud, sündmused ja graafik käikudest sekundis. `!` märgib mängijat, keda aeglustatakse või kelle paljud käsud on tagasi lükatud. Riba tähistab salajast lauda.

    nooled  valivad mängija
    Enter  jälgib, nimetab ümber või viskab välja
    pult MÄNGIJA  jälgib kohe mängijat
    abi haldur  loetleb korraldaja muud käsud

## Rows that are on several help pages

row-dig = aardejaht 8 8 10  alustab aardejahti: read, veerud, aarded
row-hotcold = soe-külm 10 10 5  alustab soe-külma
row-championship = MM  alustab viit vooru aardejahti
row-hunt = teemandijaht  alustab teemandijahti
row-cell = 3 4  kaevab reas 3, veerus 4
row-mark = märgi 3 4  paneb või võtab märgi (x)
row-step = w a s d  samm üles, vasakule, alla, paremale; ka mitu korraga
row-trail = rada sees|väljas  näitab käidud ruute, teemante ja kohatud valvureid
row-race = võistlus aardejaht  avab mis tahes mängu võistlusruumi
row-join = võistlused, liitu KOOD  loetleb ruumid; siseneb ühte
row-who = kes, jälgi NIMI  loetleb mängijad; jälgib ühte
row-name = nimi NIMI  määrab sinu nime
row-lang = keel { $codes }  inglise, eesti või türgi keel
row-resume = jätka KOOD  jätkab mängu pärast katkestust
row-clear = puhasta, taasta  tühjendab tabeli; võtab tagasi (korraldaja)

## The scoreboard for a projector

scoreboard-leaderboard = Edetabel
scoreboard-players = Mängijaid kohal
scoreboard-race = Võistlus
scoreboard-digs = kaevamisi
scoreboard-steps = samme
scoreboard-points = punkte
scoreboard-no-results = Tulemusi veel pole. Esikoht ootab sind.
scoreboard-scan-to-play = Skanni ja mängi
scoreboard-scan-to-join = Skanni ja võistle
scoreboard-scan-to-try = Skanni ja proovi
scoreboard-nobody-yet = Veel pole kedagi. Ole esimene!
scoreboard-locked = lukus
scoreboard-challenge = Väljakutse
scoreboard-homework = Kodutöö, { $class }
scoreboard-daily = Päeva laud
scoreboard-top-ten = Esikümme
scoreboard-today = Tänased parimad
scoreboard-averages = Keskmised
scoreboard-more = ja veel { $more }
scoreboard-more-tables = Näitamata tabeleid: { $more }
scoreboard-in-a-terminal = või terminalis
scoreboard-news = Uudised
scoreboard-offline = Server ei vasta

## Workbooks

workbook-word =
    { $key ->
        [players] mängijad
        [games] mänge
        [homework] kodutööd
        [mistakes] vead
        [tournament] turniir
        [points] punktid
        [buchholz] Buchholz
        [champion] meister
        [format] süsteem
        [opponent_id] vastase nr
        [opponent] vastane
        [player_id] mängija nr
        [name] nimi
        [full_name] täisnimi
        [days] päevi
        [table] mäng
        [played] mängitud
        [wins] võite
        [best] parim
        [mean] keskmine
        [first] esimeste kulu
        [last] viimaste kulu
        [change] muutus
        [trend] suund
        [rank] koht
        [place] koht
        [race] võistlus
        [result] tulemus
        [score] skoor
        [started] algus
        [ended] lõpp
        [seconds] sekundeid
        [game_id] mängu nr
        [id] nr
        [cost] kulu
        [margin] veapiir
        [mistake] viga
        [times] kordi
        [move] käik
        [stakes] liik
        [code] kood
        [removed] eemaldatud
        [better] parem
        [worse] halvem
        [unclear] ebaselge
        [won] võidetud
        [lost] kaotatud
        [abandoned] pooleli
        [playing] mängib
        [finished] tehtud
        [not_played] mängimata
        [class] klass
       *[other] { $word }
    }
