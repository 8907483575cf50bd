## The full screen

## The header and the tabs

screen-together = Birlikte
screen-here = { $count } kişi
screen-watchers = { $count } izleyici
screen-watching = İzleniyor
screen-too-small = Pencere çok küçük. { $cols }x{ $rows } yap ya da şunu yaz: görünüm düz
screen-five-boards = beş tahta
screen-five-diamonds = beş elmas
screen-by-turns = sırayla
screen-best = en iyi { $best }
screen-for-you = Senin için
screen-review-given-up = Bıraktığın oyunu incele
screen-playing-now = Şu an oynayanlar
screen-nobody-plays = Henüz kimse oynamıyor.
screen-seeks-duel = düello arıyor
screen-news-race = { $name } yarış açtı: { $code }.
screen-duels = Düellolar
screen-find-opponent = Rakip bul
screen-tables = Sonucu olan tablolar
screen-top-ten-about = En iyi on oyun. Eşit skor, öncekinin altına yazılır.
screen-skill-about = Kayıtlı oyuncunun son oyunlarının ortalama bedeli: seçimlerinin eklediği hamleler. 5 oyun gerekir.

## Menus and forms

screen-change-name = Adını değiştir
screen-make-key = Anahtar oluştur
screen-log-out = Çıkış yap
screen-logging-out = Yeni bir misafir olarak devam edersin. Bu oyuncuyu yalnız anahtarın geri getirir.
screen-settings = Ayarlar
screen-help = Yardım
screen-quit = Çık
screen-go-on = Devam et
screen-new-game = Yeni oyun
screen-anybody = Bekleyen biri
screen-bot = Bot: { $level }
screen-keep-waiting = Beklemeye devam et
screen-register-and-play = Kaydol ve oyna
screen-game = Oyun
screen-open-for = Süre
screen-color = Renk
screen-glyphs = Simgeler
screen-automatic = oto
screen-keys = Tuşlar
screen-arrows = oklar
screen-spectators = İzleyiciler
screen-invitations = Davetler
screen-type-name = Tabloda görünecek adı yaz.
screen-keep-name = Ad { $name } kalsın
screen-type-key = Anahtarını ya da bir oyunun devam kodunu yaz.
screen-type-code = Bir yarışın ya da meydan okumanın kodunu yaz.
screen-type-here = buraya yaz

## A game, a room and a review

screen-this-game = Bu oyun
screen-your-best = En iyin
screen-diamond = { $number }. elmas
screen-closer = yaklaştı
screen-farther = uzaklaştı
screen-marked = { $cell } işaretli olduğu için kazılmadı. Tab ya da sağ tık işareti kaldırır.
screen-has-won = { $name } kazandı
screen-how-to-dig = Boşluk kazar.
screen-already-open = { $cell } zaten açık.
screen-hint = İpucu: { $play }
screen-last-round = Önceki tur
screen-same-board = Aynı tahta
screen-same-board-about = Bu komut sana ya da bir arkadaşına aynı tahtayı, sıralamasız alıştırma olarak verir.
screen-others-join = Diğerleri bu yarışı seçer ya da `katıl { $code }` yazar.
screen-rounds = Tur sayısı
screen-others-join-tournament = Diğerleri bu turnuvayı seçer ya da `katıl { $code }` yazar.
screen-news-tournament = { $name }, { $code } turnuvasını açtı.
screen-type-join = Katılmak için yaz: katıl { $code }
screen-time-left = Kalan süre { $left }
screen-final-standings = Son sıralama
screen-chance-to-win = Kazanma şansı

## The key bar, where each of these follows the name of a key

screen-space = Boşluk
screen-key-choose = seç
screen-key-change = değiştir
screen-key-enter = aç
screen-options = seçenekler
screen-key-tab = sekme
screen-key-back = geri
screen-key-menu = menü
screen-key-invitation = daveti yanıtla
screen-key-help = yardım
screen-key-answer = evet, hayır
screen-key-move = gez
screen-key-dig = kaz
screen-key-mark = işaretle
screen-key-step = yürü
screen-key-scroll = kaydır
screen-key-previous = önceki
screen-key-next = sonraki
screen-key-autoplay = oynat
screen-key-pause = duraklat
screen-key-review = incele
screen-key-moves = hamleler
screen-key-retry = yeniden dene
screen-key-costliest = en pahalı
screen-key-summary = özet
screen-key-command = komut
screen-key-send = gönder
screen-key-complete = tamamla
screen-key-earlier = öncekiler
screen-key-erase = sil
screen-key-manage = izle, adlandır, kov
screen-key-quit = çık

## The host's live screen

screen-moves-a-second = { $rate } hamle/sn
screen-disk-ok = disk iyi, { $time }
screen-disk-failing = DİSK HATALI
screen-last-refusal = son hata: { $code }
screen-refused-of = { $refused }/{ $commands } reddedildi
screen-won-with = kazandı, { $score }
screen-follow = İzle
screen-has-left = Bu oyuncu ayrıldı.
screen-secret-board = Başkaları oynayabildiği sürece tahta gizlidir.
screen-too-small-for-desk = Pencere çok küçük. { $cols }x{ $rows } yap.
