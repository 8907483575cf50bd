## The full screen

## The header and the tabs

screen-together = Koos
screen-here = kohal { $count }
screen-watchers = jälgib { $count }
screen-watching = Jälgimine
screen-too-small = Aken on liiga väike. Tee see { $cols }x{ $rows } või sisesta: vaade lihtne
screen-five-boards = viis lauda
screen-five-diamonds = viis teemanti
screen-by-turns = kordamööda
screen-best = parim { $best }
screen-for-you = Sinule
screen-review-given-up = Analüüsi katkestatud mängu
screen-playing-now = Praegu mängivad
screen-nobody-plays = Keegi ei mängi veel.
screen-seeks-duel = otsib duelli
screen-news-race = { $name } avab võistluse { $code }.
screen-duels = Duellid
screen-find-opponent = Leia vastane
screen-tables = Tulemustega tabelid
screen-top-ten-about = Kümme parimat mängu. Võrdne tulemus jääb varasemast allapoole.
screen-skill-about = Registreeritud mängija viimaste mängude keskmine kulu: valikutega lisandunud käigud. Vaja on 5 mängu.

## Menus and forms

screen-change-name = Muuda nime
screen-make-key = Loo võti
screen-log-out = Logi välja
screen-logging-out = Jätkad uue külalisena. Selle mängija toob tagasi ainult sinu võti.
screen-settings = Seaded
screen-help = Abi
screen-quit = Välju
screen-go-on = Jätka
screen-new-game = Uus mäng
screen-anybody = Kes iganes ootab
screen-bot = Robot: { $level }
screen-keep-waiting = Oota edasi
screen-register-and-play = Registreeru ja mängi
screen-game = Mäng
screen-open-for = Kestus
screen-color = Värvid
screen-glyphs = Sümbolid
screen-automatic = ise
screen-keys = Klahvid
screen-arrows = nooled
screen-spectators = Jälgijad
screen-invitations = Kutsed
screen-type-name = Sisesta nimi, mida tabelis näidata.
screen-keep-name = Jäta nimeks { $name }
screen-type-key = Sisesta oma võti või mängu jätkamiskood.
screen-type-code = Sisesta võistluse või väljakutse kood.
screen-type-here = kirjuta siia

## A game, a room and a review

screen-this-game = See mäng
screen-your-best = Sinu parim
screen-diamond = Teemant { $number }
screen-closer = lähemal
screen-farther = kaugemal
screen-marked = Ruut { $cell } on märgitud ja jäi kaevamata. Märgi võtab Tab või paremklõps.
screen-has-won = { $name } võitis
screen-how-to-dig = Tühik kaevab.
screen-already-open = { $cell } on juba avatud.
screen-hint = Vihje: { $play }
screen-last-round = Eelmine voor
screen-same-board = Sama laud
screen-same-board-about = See käsk annab sulle või sõbrale sama laua, edetabelivälise harjutusena.
screen-others-join = Teised valivad selle võistluse või sisestavad `liitu { $code }`.
screen-rounds = Voore
screen-others-join-tournament = Teised valivad selle turniiri või kirjutavad `liitu { $code }`.
screen-news-tournament = { $name } avas turniiri { $code }.
screen-type-join = Osalemiseks sisesta: liitu { $code }
screen-time-left = Aega on { $left }
screen-final-standings = Lõppseis
screen-chance-to-win = Võiduvõimalus

## The key bar, where each of these follows the name of a key

screen-space = Tühik
screen-key-choose = vali
screen-key-change = muuda
screen-key-enter = ava
screen-options = valikud
screen-key-tab = vahekaart
screen-key-back = tagasi
screen-key-menu = menüü
screen-key-invitation = vasta kutsele
screen-key-help = abi
screen-key-answer = jah või ei
screen-key-move = liigu
screen-key-dig = kaeva
screen-key-mark = märgi
screen-key-step = astu
screen-key-scroll = keri
screen-key-previous = eelmine
screen-key-next = järgmine
screen-key-autoplay = esita
screen-key-pause = peata
screen-key-review = analüüs
screen-key-moves = käigud
screen-key-retry = proovi uuesti
screen-key-costliest = kalleim
screen-key-summary = kokkuvõte
screen-key-command = käsk
screen-key-send = saada
screen-key-complete = täienda
screen-key-earlier = varasemad
screen-key-erase = kustuta
screen-key-manage = jälgi, nimeta, viska
screen-key-quit = lõpeta

## The host's live screen

screen-moves-a-second = { $rate } käiku/s
screen-disk-ok = ketas korras, { $time }
screen-disk-failing = KETAS TÕRGUB
screen-last-refusal = viimane viga: { $code }
screen-refused-of = tagasi lükatud { $refused }/{ $commands }
screen-won-with = võitis, { $score }
screen-follow = Jälgi
screen-has-left = See mängija on lahkunud.
screen-secret-board = Laud on salajane, kuni teised saavad seda mängida.
screen-too-small-for-desk = Aken on liiga väike. Tee see { $cols }x{ $rows }.
