<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>probe</name>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Hedgehog</source>
      <translation>Igel</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Asks for letters in the order of the alphabet.</source>
      <translation>Fragt die Buchstaben nach dem Alphabet ab.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I know my ABC!</source>
      <translation>Ich kann das Abc!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>My prickles are tingling!</source>
      <translation>Meine Stacheln kribbeln!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I might curl up for a moment.</source>
      <translation>Ich rolle mich mal kurz ein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Rabbit</source>
      <translation>Hase</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Buzzes too soon, and often pays for it.</source>
      <translation>Buzzert zu früh und zahlt oft dafür.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Ready, steady, hop!</source>
      <translation>Auf die Plätze, fertig, hopp!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I could jump for joy!</source>
      <translation>Ich könnte vor Freude hüpfen!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Oh, my ears and whiskers!</source>
      <translation>Ach, du meine Löffel!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Turtle</source>
      <translation>Schildkröte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Hides long words, which leave you time to buzz.</source>
      <translation>Versteckt lange Wörter, da bleibt dir Zeit zum Buzzern.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Let’s take our time.</source>
      <translation>Lassen wir uns Zeit.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Slow and steady does it.</source>
      <translation>Eile mit Weile.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Never mind. I’ll get there.</source>
      <translation>Macht nichts. Ich komme schon noch an.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Koala</source>
      <translation>Koala</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Tries the vowels first, so hide a word with few.</source>
      <translation>Probiert zuerst die Vokale, also versteck ein Wort mit wenigen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I’m awake! Shall we play?</source>
      <translation>Ich bin wach! Spielen wir?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>That was worth waking up for.</source>
      <translation>Dafür hat sich das Aufwachen gelohnt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I must have nodded off.</source>
      <translation>Da bin ich wohl eingenickt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Penguin</source>
      <translation>Pinguin</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Dresses a word with a blank at each end.</source>
      <translation>Schmückt sein Wort mit einem Blanko an jedem Ende.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I dressed up for this game.</source>
      <translation>Für dieses Spiel trage ich Frack.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Smooth as ice!</source>
      <translation>Das lief ja glatt!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Whoops, I slipped.</source>
      <translation>Hoppla, ausgerutscht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Monkey</source>
      <translation>Affe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Loves double letters, so ask for the same one again.</source>
      <translation>Liebt Doppelbuchstaben, also frag noch mal nach demselben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Time for some monkey business!</source>
      <translation>Zeit für ein Affentheater!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Top banana!</source>
      <translation>Affenstark!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Who left that banana skin there?</source>
      <translation>Wer hat die Bananenschale da liegen lassen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Cat</source>
      <translation>Katze</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Cannot resist asking for a blank, so hide none.</source>
      <translation>Muss einfach nach einem Blanko fragen, also versteck keinen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I’m curious already.</source>
      <translation>Ich bin jetzt schon neugierig.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>That makes me purr.</source>
      <translation>Da muss ich schnurren.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I meant to do that.</source>
      <translation>Das war Absicht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Tiger</source>
      <translation>Tiger</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Hides words with a J, Q, X or Z.</source>
      <translation>Versteckt Wörter mit J, Q, X oder Z.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Let the hunt begin!</source>
      <translation>Die Jagd beginnt!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>That’s how I earn my stripes.</source>
      <translation>So verdiene ich mir meine Streifen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Grr! It got away.</source>
      <translation>Grr! Entwischt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Octopus</source>
      <translation>Krake</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Lays eight cards: first the word, and then blanks.</source>
      <translation>Legt acht Karten: erst das Wort, dann Blankos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>All eight arms are ready.</source>
      <translation>Alle acht Arme sind bereit.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>High eight!</source>
      <translation>Gib mir acht!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I’ve tied myself in knots.</source>
      <translation>Jetzt habe ich mich verknotet.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Dragon</source>
      <translation>Drache</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Learns your habits, and hoards short, awkward words.</source>
      <translation>Lernt deine Gewohnheiten und hortet kurze, knifflige Wörter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Welcome to my lair.</source>
      <translation>Willkommen in meiner Höhle.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Another jewel for my hoard.</source>
      <translation>Noch ein Juwel für meinen Schatz.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>All smoke and no fire.</source>
      <translation>Viel Rauch und kein Feuer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The disk is full</source>
      <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>Permission is denied</source>
      <translation>Der Zugriff ist nicht erlaubt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The disk is read-only</source>
      <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>There is no such file or folder</source>
      <translation>Diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>This is a folder, not a file</source>
      <translation>Das ist ein Ordner und keine Datei</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>A file is in the place of a folder</source>
      <translation>An der Stelle eines Ordners liegt eine Datei</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The name is too long</source>
      <translation>Der Name ist zu lang</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The file is too large for this disk</source>
      <translation>Die Datei ist zu groß für diesen Datenträger</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>Another program is using the file</source>
      <translation>Ein anderes Programm verwendet die Datei</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>Too many files are open</source>
      <translation>Zu viele Dateien sind geöffnet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The disk is faulty or disconnected</source>
      <translation>Der Datenträger ist defekt oder getrennt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The system reports “{detail}”</source>
      <translation>Das System meldet „{detail}“</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>{path}: {cause}.</source>
      <translation>{path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>A game takes {fewest} to {most} players, not {count}.</source>
      <translation>Ein Spiel braucht {fewest} bis {most} Spieler, nicht {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>The double game is for two players only.</source>
      <translation>Das Doppelspiel ist nur für zwei Spieler.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>There is no player {player} to be a junior.</source>
      <translation>Es gibt keinen Spieler {player}, der Junior sein könnte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>The deck “{name}” needs a newer release of Probe Desktop.</source>
      <translation>Der Stapel „{name}“ braucht eine neuere Version von Probe Desktop.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only two {letter} cards.</source>
      <translation>Ein Kartensatz hat nur zwei {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only three {letter} cards.</source>
      <translation>Ein Kartensatz hat nur drei {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only four {letter} cards.</source>
      <translation>Ein Kartensatz hat nur vier {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only five {letter} cards.</source>
      <translation>Ein Kartensatz hat nur fünf {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>There is no card for “{letter}”.</source>
      <translation>Für „{letter}“ gibt es keine Karte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A word needs at least {count} letters.</source>
      <translation>Ein Wort braucht mindestens {count} Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A rack holds only {count} cards.</source>
      <translation>Auf eine Leiste passen nur {count} Karten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>Blanks go before or after the word, never inside it.</source>
      <translation>Blankos liegen vor oder hinter dem Wort, nie darin.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>Too many blanks: this game allows {count}.</source>
      <translation>Zu viele Blankos: Das Maximum ist {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Not every word has been laid yet.</source>
      <translation>Noch sind nicht alle Wörter gelegt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is waiting for player {player} to draw an activity card.</source>
      <translation>Das Spiel wartet darauf, dass Spieler {player} eine Aktionskarte zieht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is waiting for player {player} to ask.</source>
      <translation>Das Spiel wartet darauf, dass Spieler {player} fragt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is waiting for player {player} to turn up a card.</source>
      <translation>Das Spiel wartet darauf, dass Spieler {player} eine Karte aufdeckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is over.</source>
      <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Player {player} has no rack left to lay.</source>
      <translation>Spieler {player} hat keine Leiste mehr zu legen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>This game is played without activity cards.</source>
      <translation>Dieses Spiel wird ohne Aktionskarten gespielt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>There is no activity card “{card}”.</source>
      <translation>Es gibt keine Aktionskarte „{card}“.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>No “{card}” card is left in the deck.</source>
      <translation>Im Stapel ist keine Karte „{card}“ mehr.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>“{card}” is not a card.</source>
      <translation>„{card}“ ist keine Karte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Slot {slot} of rack {rack} does not hide a card that may be turned up now.</source>
      <translation>Feld {slot} von Leiste {rack} verbirgt keine Karte, die jetzt aufgedeckt werden darf.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>This game is played without interrupts.</source>
      <translation>Dieses Spiel wird ohne Zwischenrufe gespielt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>In this game a player may not interrupt in their own turn.</source>
      <translation>In diesem Spiel gibt es im eigenen Zug keinen Zwischenruf.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>There is no rack {rack}.</source>
      <translation>Es gibt keine Leiste {rack}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Only a rack with {count} or more hidden cards can be interrupted.</source>
      <translation>Ein Zwischenruf geht nur bei einer Leiste mit mindestens {count} verdeckten Karten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>An interrupt names 1 to {count} cards.</source>
      <translation>Ein Zwischenruf nennt 1 bis {count} Karten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The target must be an opponent.</source>
      <translation>Das Ziel muss ein Gegner sein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Player {player} has no hidden card.</source>
      <translation>Spieler {player} hat keine verdeckte Karte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>There is no player {player}.</source>
      <translation>Es gibt keinen Spieler {player}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/addresses.py" />
      <source>“{text}” is not an address. One looks like 192.168.1.20:{port}.</source>
      <translation>„{text}“ ist keine Adresse. Eine Adresse sieht so aus: 192.168.1.20:{port}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/addresses.py" />
      <source>Cannot bind to “{address}”: that is not an IPv4 address.</source>
      <translation>„{address}“ lässt sich nicht verwenden: Das ist keine IPv4-Adresse.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/host_file.py" />
      <source>{path}: A newer release of Probe Desktop is needed.</source>
      <translation>{path}: Dafür ist eine neuere Version von Probe Desktop nötig.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/host_file.py" />
      <source>{path} cannot be read ({cause}). Move it away to finish the game at this screen.</source>
      <translation>{path} lässt sich nicht lesen ({cause}). Verschiebe die Datei, um das Spiel an diesem Bildschirm zu Ende zu spielen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/server.py" />
      <source>this machine</source>
      <translation>diesem Computer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/server.py" />
      <source>Cannot listen on {place}: {cause}.</source>
      <translation>Auf {place} lassen sich keine Verbindungen annehmen: {cause}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/phrases.py" />
      <source>{first} and {last}</source>
      <translation>{first} und {last}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Fox</source>
      <translation>Fuchs</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Owl</source>
      <translation>Eule</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Frog</source>
      <translation>Frosch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Lion</source>
      <translation>Löwe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Dog</source>
      <translation>Hund</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Squirrel</source>
      <translation>Eichhörnchen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Otter</source>
      <translation>Otter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Bear</source>
      <translation>Bär</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Mouse</source>
      <translation>Maus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Hamster</source>
      <translation>Hamster</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Wolf</source>
      <translation>Wolf</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Unicorn</source>
      <translation>Einhorn</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Horse</source>
      <translation>Pferd</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Zebra</source>
      <translation>Zebra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Giraffe</source>
      <translation>Giraffe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Raccoon</source>
      <translation>Waschbär</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Peacock</source>
      <translation>Pfau</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Duck</source>
      <translation>Ente</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Parrot</source>
      <translation>Papagei</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Flamingo</source>
      <translation>Flamingo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Whale</source>
      <translation>Wal</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Dolphin</source>
      <translation>Delfin</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Shark</source>
      <translation>Hai</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Crab</source>
      <translation>Krabbe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Bee</source>
      <translation>Biene</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Butterfly</source>
      <translation>Falter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Seal</source>
      <translation>Robbe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Elephant</source>
      <translation>Elefant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Dinosaur</source>
      <translation>Dino</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Applause</source>
      <translation>Applaus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Laughter</source>
      <translation>Lachen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Surprise</source>
      <translation>Staunen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Puzzlement</source>
      <translation>Grübeln</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/codes.py" />
      <source>That code is not right. Check each letter and digit.</source>
      <translation>Der Code stimmt nicht. Prüfe jeden Buchstaben und jede Ziffer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/codes.py" />
      <source>That rack is in a language that this copy of Probe lacks.</source>
      <translation>Dieses Rätsel ist in einer Sprache, die deinem Probe fehlt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/daily.py" />
      <source>{name} has no words for puzzles.</source>
      <translation>{name} hat keine Wörter für Rätsel.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/in_play.py" />
      <source>{reason} The file is kept as {path}.</source>
      <translation>{reason} Die Datei bleibt als {path} erhalten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>The race is over.</source>
      <translation>Das Rennen ist vorbei.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>A race takes at most {count} racers.</source>
      <translation>An einem Rennen nehmen höchstens {count} teil.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>The word in play must be revealed first.</source>
      <translation>Erst muss das laufende Wort aufgelöst werden.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>No word is in play.</source>
      <translation>Es ist kein Wort im Spiel.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>This word has had its last beat.</source>
      <translation>Dieses Wort hatte schon seinen letzten Takt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>There is no such racer.</source>
      <translation>Diese Person macht nicht mit.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>That racer has already spelled this word.</source>
      <translation>Diese Person hat das Wort schon geschrieben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>A racer may pick once and spell once in a beat.</source>
      <translation>In jedem Takt darf man einmal wählen und einmal schreiben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>That card cannot be picked now.</source>
      <translation>Diese Karte kann jetzt nicht gewählt werden.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>A spelling is 1 to {count} letters, with no blanks.</source>
      <translation>Eine Antwort hat 1 bis {count} Buchstaben und keine Blankos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>It is not JSON in UTF-8</source>
      <translation>Das ist kein JSON in UTF-8</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” is missing</source>
      <translation>„{field}“ fehlt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>It is not a JSON object</source>
      <translation>Das ist kein JSON-Objekt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be at most {limit}</source>
      <translation>„{field}“ darf höchstens {limit} sein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be at least {limit}</source>
      <translation>„{field}“ muss mindestens {limit} sein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be a whole number</source>
      <translation>„{field}“ muss eine ganze Zahl sein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be text</source>
      <translation>„{field}“ muss ein Text sein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be true or false</source>
      <translation>„{field}“ muss true oder false sein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” has a value that is not allowed</source>
      <translation>„{field}“ hat einen unzulässigen Wert</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/header.py" />
      <source>These word lists are too long for one table. Choose fewer.</source>
      <translation>Diese Listen sind zu lang für einen Tisch. Wähl weniger.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/history.py" />
      <source>{path}: This record stops before the end of its game.</source>
      <translation>{path}: Dieses Protokoll bricht vor dem Ende des Spiels ab.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This last line is half-written, and was left out.</source>
      <translation>Diese letzte Zeile ist unvollständig und wurde ausgelassen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This line is not a JSON object in UTF-8.</source>
      <translation>Diese Zeile ist kein JSON-Objekt in UTF-8.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{cause}.</source>
      <translation>{cause}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{path}: The file is empty. This is not a Probe game record.</source>
      <translation>{path}: Die Datei ist leer. Das ist kein Spielprotokoll von Probe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{path}: A game record may be at most 5 MiB.</source>
      <translation>{path}: Eine Spieldatei darf höchstens 5 MiB groß sein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This is not a Probe game record. It should start with a header, in UTF-8 JSON on one line.</source>
      <translation>Das ist kein Spielprotokoll von Probe. Es müsste mit einer Kopfzeile in UTF-8-JSON beginnen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>The header needs a “version”, a whole number from 1.</source>
      <translation>Die Kopfzeile braucht eine „version“, eine ganze Zahl ab 1.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This record has format version {version}. A newer release of Probe Desktop is needed.</source>
      <translation>Dieses Protokoll hat die Formatversion {version}. Dafür ist eine neuere Version von Probe Desktop nötig.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>Unknown move “{name}”. {reason}</source>
      <translation>Unbekannter Zug „{name}“. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{path}, line {number}: {reason}</source>
      <translation>{path}, Zeile {number}: {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>A number on this line is too large.</source>
      <translation>Eine Zahl in dieser Zeile ist zu groß.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>It should be written “{name}”.</source>
      <translation>Richtig geschrieben heißt es „{name}“.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>Unless it is misspelt, a newer release of Probe Desktop is needed.</source>
      <translation>Wenn das kein Schreibfehler ist, ist eine neuere Version von Probe Desktop nötig.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>It should be one of: {names}.</source>
      <translation>Möglich sind: {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/race_record.py" />
      <source>This is the record of a game of Probe, and not of a race.</source>
      <translation>Diese Datei enthält eine Partie Probe und kein Rennen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/records.py" />
      <source>This is the record of a race, and not of a game of Probe.</source>
      <translation>Diese Datei enthält ein Rennen und keine Partie Probe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/records.py" />
      <source>Unknown rule “{name}”. {reason}</source>
      <translation>Unbekannte Regel „{name}“. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/saves.py" />
      <source>This game is open in another window.</source>
      <translation>Dieses Spiel ist in einem anderen Fenster offen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>A list needs a name of 1 to {count} characters.</source>
      <translation>Eine Liste braucht einen Namen mit 1 bis {count} Zeichen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: The first line of this word list is damaged.</source>
      <translation>{path}: Die erste Zeile dieser Wortliste ist beschädigt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: A newer release of Probe Desktop is needed to read this word list.</source>
      <translation>{path}: Für diese Wortliste ist eine neuere Version von Probe Desktop nötig.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: This word list is cut short: it has {found} of {count} words.</source>
      <translation>{path}: Diese Wortliste ist unvollständig. Wörter: {found} von {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: “{word}” cannot be in a word list. {reason}</source>
      <translation>{path}: „{word}“ darf nicht in einer Wortliste stehen. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} asks for a letter or a blank.</source>
      <translation>{name} fragt nach einem Buchstaben oder Blanko.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Normal turn</source>
      <translation>Normaler Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Extra turn</source>
      <translation>Extrazug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} gets another turn after this one.</source>
      <translation>{name} bekommt nach diesem Zug noch einen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{owner} must turn up a card, and {name} gets its points.</source>
      <translation>{owner} muss eine Karte aufdecken, und {name} bekommt ihre Punkte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Card from the left</source>
      <translation>Karte von links</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Card from the right</source>
      <translation>Karte von rechts</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>If {name} hides a blank, it must be turned up.</source>
      <translation>Wenn {name} einen Blanko versteckt, wird er aufgedeckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Show a blank</source>
      <translation>Blanko zeigen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>If {name} hears “yes” at the first try, that card counts {count} times.</source>
      <translation>Hört {name} gleich beim ersten Mal „Ja“, zählt die Karte {count}-mal.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Times {count}</source>
      <translation>Mal {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} gets {points} {points:point|points}.</source>
      <translation>{name} bekommt {points} {points:Punkt|Punkte}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Bonus</source>
      <translation>Bonus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} loses {points} {points:point|points}.</source>
      <translation>{name} verliert {points} {points:Punkt|Punkte}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Bad luck</source>
      <translation>Pech</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{count} activity {count:card is|cards are} left</source>
      <translation>Noch {count} {count:Aktionskarte|Aktionskarten}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Buzz! Is it {word}?</source>
      <translation>Buzzer! Ist es {word}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Any blank?</source>
      <translation>Ein Blanko?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Any {letter}?</source>
      <translation>Ein {letter}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Yes!</source>
      <translation>Ja!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No.</source>
      <translation>Nein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>{name} asks {owner} for {card}.</source>
      <translation>{name} fragt {owner} nach {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>{name} guesses that {owner} hides {word}.</source>
      <translation>{name} rät, dass {owner} {word} versteckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No blank</source>
      <translation>Kein Blanko</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No {letter}</source>
      <translation>Kein {letter}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Wrong!</source>
      <translation>Falsch!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No hidden blank</source>
      <translation>Kein Blanko verdeckt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No hidden card</source>
      <translation>Keine Karte verdeckt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>multiplier</source>
      <translation>Faktor</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>last card</source>
      <translation>letzte Karte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>kept hidden</source>
      <translation>unentdeckt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Right!</source>
      <translation>Richtig!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Yes! Slot {slot} holds {card}.</source>
      <translation>Ja! Auf Feld {slot} liegt {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>{points} points</source>
      <translation>{points} Punkte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>No, I am new here</source>
      <translation>Nein, ich bin neu hier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>The host, or whoever leads, must confirm that the seat is yours.</source>
      <translation>Der Gastgeber oder wer den Tisch leitet, muss bestätigen, dass der Platz dir gehört.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Yes, I am {name}</source>
      <translation>Ja, ich bin {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Were you here before?</source>
      <translation>Warst du schon hier?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Yes, give it back</source>
      <translation>Ja, zurückgeben</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>No, someone else</source>
      <translation>Nein, jemand anderes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Someone on a new device asks for the seat of {name}. Is it them?</source>
      <translation>Ein neues Gerät bittet um den Platz von {name}. Ist das {name}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Sit down</source>
      <translation>Platz nehmen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>You are watching.</source>
      <translation>Du schaust zu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>You get a seat in the next game.</source>
      <translation>Im nächsten Spiel bekommst du einen Platz.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>The table has no seat free.</source>
      <translation>Am Tisch ist kein Platz frei.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>This device has no ticket for the seat of {name}. The host can give the seat back.</source>
      <translation>Dieses Gerät hat kein Ticket für den Platz von {name}. Der Gastgeber kann ihn zurückgeben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>The empty seats are kept for {names}.</source>
      <translation>Die leeren Plätze sind reserviert für {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Turn chat off</source>
      <translation>Chat ausschalten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Turn chat on</source>
      <translation>Chat einschalten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Let newcomers in</source>
      <translation>Neue hereinlassen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Keep newcomers out</source>
      <translation>Keine Neuen mehr</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Let the removed come back</source>
      <translation>Entfernte zulassen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Nobody new can join.</source>
      <translation>Niemand Neues kann dazukommen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Anyone on this network can join.</source>
      <translation>Alle in diesem Netzwerk können dazukommen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Chat is off.</source>
      <translation>Der Chat ist aus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Newcomers and chat…</source>
      <translation>Zutritt und Chat…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Newcomers and chat</source>
      <translation>Zutritt und Chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The scores stand, and nobody scores for hidden cards.</source>
      <translation>Die Punkte bleiben, und verdeckte Karten zählen für niemanden.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Against the computer, it counts as a loss.</source>
      <translation>Gegen den Computer zählt das als Niederlage.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The others who are at the table must agree.</source>
      <translation>Die anderen am Tisch müssen zustimmen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>End now and score</source>
      <translation>Jetzt beenden und werten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>End the game now?</source>
      <translation>Spiel jetzt beenden?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The host</source>
      <translation>Der Gastgeber</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Agree</source>
      <translation>Zustimmen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Play on</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>{name} would like to end the game now, and score.</source>
      <translation>{name} möchte das Spiel jetzt beenden und werten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>End it anyway</source>
      <translation>Trotzdem beenden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Waiting for {names} to agree to end the game.</source>
      <translation>Zum Beenden fehlt noch die Zustimmung von {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The game is paused, because nobody has moved for a while.</source>
      <translation>Das Spiel pausiert, weil länger niemand gezogen hat.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>{names}: the table could not wait, so the game picked your word. Have a look at it.</source>
      <translation>{names}: Der Tisch konnte nicht warten, also hat das Spiel dein Wort gewählt. Sieh es dir an.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Pause the game</source>
      <translation>Spiel anhalten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>There is room for {count} more {count:player|players}.</source>
      <translation>Es {count:ist|sind} noch {count} {count:Platz|Plätze} frei.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Look at the big screen!</source>
      <translation>Schau auf den großen Bildschirm!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Join the race</source>
      <translation>Mitrennen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Race</source>
      <translation>Rennen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{count} {count:word|words}</source>
      <translation>{count} {count:Wort|Wörter}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The next round will soon start by itself.</source>
      <translation>Die nächste Runde beginnt bald von selbst.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The first phone to join leads, and starts the game.</source>
      <translation>Das erste Handy am Tisch leitet und startet das Spiel.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{name} will start the game.</source>
      <translation>{name} startet das Spiel.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The game starts when {count} more {count:player has|players have} joined.</source>
      <translation>Das Spiel beginnt, wenn noch {count} {count:Person dazukommt|Personen dazukommen}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>You lead this table.</source>
      <translation>Du leitest diesen Tisch.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>At least one player must be a person.</source>
      <translation>Mindestens ein Mensch muss mitspielen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The computer plays for {names}.</source>
      <translation>Der Computer spielt für {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Too few players are left for another game.</source>
      <translation>Für ein weiteres Spiel sind zu wenige da.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{names} {count:is|are} ready.</source>
      <translation>{names} {count:ist|sind} bereit.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Waiting for {names}.</source>
      <translation>Wir warten auf {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The next round starts when the time is up.</source>
      <translation>Die nächste Runde beginnt, wenn die Zeit um ist.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Skip</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Start anyway</source>
      <translation>Trotzdem starten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>You are ready</source>
      <translation>Du bist bereit</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Ready for round {number}</source>
      <translation>Bereit für Runde {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Round {number}</source>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>New match</source>
      <translation>Neues Match</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Rematch</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Play without them</source>
      <translation>Ohne sie spielen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{names} {count:is|are} away.</source>
      <translation>{names} {count:ist|sind} nicht da.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Not everyone is here</source>
      <translation>Es sind nicht alle da</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Let the computer play</source>
      <translation>Computer übernimmt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Not ready yet</source>
      <translation>Doch noch nicht</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>End the match</source>
      <translation>Match beenden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>End the match now?</source>
      <translation>Match jetzt beenden?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The highest total so far wins.</source>
      <translation>Die bisher höchste Summe gewinnt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Change seats or rules</source>
      <translation>Plätze oder Regeln ändern</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/figures.py" />
      <source>a blank</source>
      <translation>Blanko</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/figures.py" />
      <source>“{letter}”</source>
      <translation>„{letter}“</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/figures.py" />
      <source>{name} has {points} {points:point|points}.</source>
      <translation>{name} hat {points} {points:Punkt|Punkte}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/game.py" />
      <source>Ask {name} for a letter.</source>
      <translation>Frag {name} nach einem Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>Buzz, and guess that {name} hides {word}.</source>
      <translation>Drück den Buzzer und rate, dass {name} {word} versteckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>The chance that it is right is {percent}%.</source>
      <translation>Das stimmt zu {percent} %.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>The coach knows no word that fits.</source>
      <translation>Der Coach kennt kein Wort, das passt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>The chance of a “yes” is {percent}%.</source>
      <translation>Die Chance auf ein „Ja“ ist {percent} %.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>Try asking {name} for {card}.</source>
      <translation>Frag {name} nach {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>Save {card} for later: it is more likely, but you learn less.</source>
      <translation>Heb dir {card} auf: Das trifft eher, verrät aber weniger.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Junior, with help</source>
      <translation>Junior, mit Hilfe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Pick a secret word</source>
      <translation>Wähle ein geheimes Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Pick a glowing letter.</source>
      <translation>Wähle einen leuchtenden Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Now ask!</source>
      <translation>Jetzt frag!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Which letters are in their word? Pick a glowing one.</source>
      <translation>Welche Buchstaben sind im Wort? Wähle einen, der leuchtet.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Yes! You get points, and another go. Pick a glowing letter.</source>
      <translation>Ja! Du bekommst Punkte und darfst noch mal. Wähle einen leuchtenden Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Now press “Ask”.</source>
      <translation>Drück jetzt auf „Fragen“.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Beginner</source>
      <translation>Anfänger</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Easy</source>
      <translation>Leicht</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Hard</source>
      <translation>Schwer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Expert</source>
      <translation>Profi</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Slot {slot}</source>
      <translation>Feld {slot}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Rack {rack}, slot {slot}</source>
      <translation>Leiste {rack}, Feld {slot}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Nobody gets points for it.</source>
      <translation>Niemand bekommt Punkte dafür.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>That includes {points} for the last card.</source>
      <translation>Davon {points} für die letzte Karte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>A right guess wins {points} points.</source>
      <translation>Richtig geraten bringt {points} Punkte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>A wrong one costs {points}, and backing out is free.</source>
      <translation>Falsch kostet {points}, ein Rückzieher nichts.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>A wrong one costs nothing.</source>
      <translation>Falsch kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz when play goes on.</source>
      <translation>Buzzern geht, wenn weitergespielt wird.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You guess once this card is up.</source>
      <translation>Du rätst, sobald die Karte offen liegt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Someone else buzzed first.</source>
      <translation>Jemand war schneller am Buzzer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Know a whole word? Buzz to guess it.</source>
      <translation>Du kennst ein Wort? Buzzere und rate es.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz once all words are hidden.</source>
      <translation>Buzzern geht, wenn alle Wörter liegen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz again next turn.</source>
      <translation>Im nächsten Zug darfst du wieder buzzern.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You cannot buzz in your own turn.</source>
      <translation>Im eigenen Zug darfst du nicht buzzern.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz only while another word hides {count} cards or more.</source>
      <translation>Buzzern geht nur, solange ein anderes Wort mindestens {count} Karten verbirgt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>If there is no blank, that costs you nothing.</source>
      <translation>Gibt es keinen Blanko, kostet dich das nichts.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>If there is no blank, that costs you {points} {points:point|points}.</source>
      <translation>Gibt es keinen Blanko, kostet dich das {points} {points:Punkt|Punkte}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Turn up a marked card: click it, or use the arrows and Enter.</source>
      <translation>Deck eine markierte Karte auf: per Klick oder mit Pfeilen und Enter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>That was refused before. Press Enter to ask {name} again anyway.</source>
      <translation>Das war schon ein Nein. Enter fragt {name} trotzdem.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Press Enter to ask {name} for {card}.</source>
      <translation>Drück Enter, um {name} nach {card} zu fragen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Ask {name} for a letter, or pick another rack.</source>
      <translation>Frag {name} nach einem Buchstaben oder wechsle die Leiste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>It is time to hide a word.</source>
      <translation>Jetzt wird ein Wort versteckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Any one of your cards must be turned up.</source>
      <translation>Du musst eine deiner Karten aufdecken.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>You hide {card}, and must turn one up.</source>
      <translation>Du versteckst {card} und musst eine solche Karte aufdecken.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Want to guess a word next? F2 buzzes now.</source>
      <translation>Willst du danach ein Wort raten? F2 ist der Buzzer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Red team</source>
      <translation>Team Rot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Blue team</source>
      <translation>Team Blau</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Gold team</source>
      <translation>Team Gold</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Purple team</source>
      <translation>Team Lila</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Green team</source>
      <translation>Team Grün</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Pink team</source>
      <translation>Team Pink</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The race is paused.</source>
      <translation>Das Rennen ist angehalten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Pick letters to uncover the word. Spell it first for the most points.</source>
      <translation>Wähle Buchstaben, um das Wort aufzudecken. Je früher du es schreibst, desto mehr Punkte gibt es.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>In each beat you may pick one letter and try one spelling. A mistake costs nothing.</source>
      <translation>In jedem Takt darfst du einen Buchstaben wählen und einmal lösen. Ein Fehler kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The right letter that most people picked is turned up for everyone.</source>
      <translation>Der richtige Buchstabe, den die meisten gewählt haben, wird für alle aufgedeckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Word {number} of {count}</source>
      <translation>Wort {number} von {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You scored {points} {points:point|points}.</source>
      <translation>Du hast {points} {points:Punkt|Punkte}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The word was {word}.</source>
      <translation>Das Wort war {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You won {points} {points:point|points} with it.</source>
      <translation>Es hat dir {points} {points:Punkt|Punkte} gebracht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Get ready to race!</source>
      <translation>Auf die Plätze!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You know that it has {cards}.</source>
      <translation>Du weißt: Es enthält {cards}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>What is the word?</source>
      <translation>Wie heißt das Wort?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Last beat!</source>
      <translation>Letzter Takt!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Spell it for {points}</source>
      <translation>Lösen für {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Not in it: {cards}</source>
      <translation>Nicht dabei: {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Waiting for the racers to come back</source>
      <translation>Warten, bis alle zurück sind</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{count} of {total} {count:has|have} picked</source>
      <translation>{count} von {total} {count:hat|haben} gewählt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Got it · now worth {points}</source>
      <translation>Gelöst · noch {points} wert</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Spell it now for {points}</source>
      <translation>Jetzt lösen für {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{count} teams share the win!</source>
      <translation>{count} Teams teilen sich den Sieg!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{name} wins!</source>
      <translation>{name} gewinnt!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{count} racers share the win!</source>
      <translation>{count} Mitspielende teilen sich den Sieg!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You got it! {points}</source>
      <translation>Du hast es! {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Wait for the next beat.</source>
      <translation>Warte auf den nächsten Takt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You can still pick a letter.</source>
      <translation>Du kannst noch einen Buchstaben wählen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Last chance to spell it!</source>
      <translation>Letzte Chance zum Lösen!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Know the word? Spell it!</source>
      <translation>Kennst du das Wort? Schreib es!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Pick a letter, or spell it</source>
      <translation>Wähle einen Buchstaben oder löse</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Cheer the others on.</source>
      <translation>Feuere die anderen an.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>It is not {word}. That costs nothing.</source>
      <translation>{word} ist es nicht. Das kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You picked {card}.</source>
      <translation>Du hast {card} gewählt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Your pick, {card}, is in it: {points}</source>
      <translation>Deine Wahl, {card}, ist dabei: {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Your pick, {card}, is not in it.</source>
      <translation>Deine Wahl, {card}, ist nicht dabei.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The room found {card}.</source>
      <translation>Gemeinsam gefunden: {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{card} is struck out.</source>
      <translation>Gestrichen: {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>You</source>
      <translation>Du</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>{count} {count:racer is|racers are} in.</source>
      <translation>{count} {count:ist|sind} dabei.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Scan the code to race.</source>
      <translation>Scanne den Code, um mitzumachen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>The race starts once everyone is here.</source>
      <translation>Das Rennen beginnt, sobald alle da sind.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Race again</source>
      <translation>Neues Rennen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>More time</source>
      <translation>Mehr Zeit</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Skip this word</source>
      <translation>Wort überspringen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Go on</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>End the race</source>
      <translation>Rennen beenden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>End the race now?</source>
      <translation>Das Rennen jetzt beenden?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Computer</source>
      <translation>Computer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Away</source>
      <translation>Abwesend</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Leads the table</source>
      <translation>Leitet den Tisch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The game has moved on.</source>
      <translation>Das Spiel ist schon weiter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The game is paused.</source>
      <translation>Das Spiel pausiert.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The host’s dictionary does not have that word.</source>
      <translation>Das Wort fehlt im Wörterbuch des Gastgebers.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The rules do not allow that move now.</source>
      <translation>Die Regeln erlauben diesen Zug jetzt nicht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Wait for the next turn to try that rack again.</source>
      <translation>Diese Leiste kannst du erst im nächsten Zug wieder versuchen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Buzz before you guess a word.</source>
      <translation>Drück den Buzzer, bevor du ein Wort rätst.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>There is no word that you may guess now.</source>
      <translation>Gerade darfst du kein Wort raten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>That move is not yours to make.</source>
      <translation>Diesen Zug darfst nicht du machen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Only the host can do that.</source>
      <translation>Das kann nur der Gastgeber.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Wait for the next turn to propose that again.</source>
      <translation>Das kannst du erst im nächsten Zug wieder vorschlagen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The game has not begun.</source>
      <translation>Das Spiel hat noch nicht begonnen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>That was too fast. Try again.</source>
      <translation>Das war zu schnell. Versuch es noch einmal.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>This table’s word list does not suit that.</source>
      <translation>Die Wortliste dieses Tisches passt nicht dazu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>You have no hint left.</source>
      <translation>Du hast keinen Tipp mehr.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>That advice is not on offer now.</source>
      <translation>Diesen Rat gibt es gerade nicht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The host did not understand that.</source>
      <translation>Der Gastgeber hat das nicht verstanden.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The host says: {reason}</source>
      <translation>Der Gastgeber meldet: {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Well spotted, {name}!</source>
      <translation>Gut erkannt, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>How did you see that, {name}?</source>
      <translation>Wie hast du das gesehen, {name}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>What a buzz, {name}!</source>
      <translation>Stark gebuzzert, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>That was a brave try, {name}.</source>
      <translation>Das war ein mutiger Versuch, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>I like your daring, {name}.</source>
      <translation>Dein Mut gefällt mir, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You’re on a roll, {name}!</source>
      <translation>Du hast einen Lauf, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>One after another, {name}!</source>
      <translation>Eine nach der anderen, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>There’s no stopping you, {name}!</source>
      <translation>Du bist nicht zu bremsen, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You’re making me think, {name}.</source>
      <translation>Du bringst mich ins Grübeln, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>What have you hidden there, {name}?</source>
      <translation>Was hast du da bloß versteckt, {name}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You chose your word well, {name}.</source>
      <translation>Dein Wort ist gut gewählt, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Nicely finished, {name}!</source>
      <translation>Schön zu Ende gebracht, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Down to the last card. Bravo, {name}!</source>
      <translation>Bis zur letzten Karte. Bravo, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You made that card count, {name}!</source>
      <translation>Die Karte hast du gut genutzt, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Just the moment for a “yes”, {name}!</source>
      <translation>Ein „Ja“ zur rechten Zeit, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Well played, {name}!</source>
      <translation>Gut gespielt, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You earned that win, {name}.</source>
      <translation>Den Sieg hast du verdient, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Hats off to you, {name}!</source>
      <translation>Hut ab, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>This one is yours, {name}. Congratulations!</source>
      <translation>Das Spiel geht an dich, {name}. Glückwunsch!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Thank you for the game!</source>
      <translation>Danke für das Spiel!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>That was fun. Shall we play again?</source>
      <translation>Das hat Spaß gemacht. Noch einmal?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>I enjoyed that. Come back soon!</source>
      <translation>Das war schön. Komm bald wieder!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>It’s a pleasure to play with you.</source>
      <translation>Es ist eine Freude, mit dir zu spielen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Cards found</source>
      <translation>Gefundene Karten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Multipliers</source>
      <translation>Faktoren</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Last cards</source>
      <translation>Letzte Karten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Right buzzes</source>
      <translation>Buzzer: richtig</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Kept hidden</source>
      <translation>Unentdeckt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Activity cards</source>
      <translation>Aktionskarten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Wrong blanks</source>
      <translation>Falsche Blankos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Wrong buzzes</source>
      <translation>Buzzer: falsch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Insisted on: not in the dictionary</source>
      <translation>Trotzdem gelegt: nicht im Wörterbuch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>You win!</source>
      <translation>Du gewinnst!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>The yellow cards were never found.</source>
      <translation>Die gelben Karten wurden nie gefunden.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{count} {count:win|wins}</source>
      <translation>{count} {count:Sieg|Siege}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{name} hid it, and it drew {count} {count:miss|misses}.</source>
      <translation>{name} hat es versteckt, und es gab {count} {count:Fehlversuch|Fehlversuche}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Toughest word</source>
      <translation>Schwerstes Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{name} guessed it, for {points} points.</source>
      <translation>{name} hat es erraten, für {points} Punkte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Best buzz</source>
      <translation>Bester Buzzer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Round {number} of {count}</source>
      <translation>Runde {number} von {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{names} are the champions!</source>
      <translation>{names} gewinnen das Match!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{name} is the champion!</source>
      <translation>{name} gewinnt das Match!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Classic</source>
      <translation>Klassisch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>As it came in the box, which stops at four players.</source>
      <translation>Wie in der Schachtel, die nur für vier reicht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Family</source>
      <translation>Familie</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Short words, any letters, and no penalty for a blank.</source>
      <translation>Kurze Wörter, alle Buchstaben, keine Blanko-Strafe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Strict</source>
      <translation>Streng</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No notes, and no buzzing in your own turn.</source>
      <translation>Keine Notizen und kein Buzzern im eigenen Zug.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Skill</source>
      <translation>Taktik</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No activity cards, so no luck of the draw.</source>
      <translation>Keine Aktionskarten, also kein Kartenglück.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>As in the later edition, a word may use any letters.</source>
      <translation>Wie in der späteren Ausgabe: beliebige Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>For a young child: pictures to hide, glowing keys, no penalties and no timer</source>
      <translation>Für kleine Kinder: Bilder zum Verstecken, leuchtende Tasten, keine Strafen, keine Uhr</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>House rules</source>
      <translation>Hausregeln</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{seconds} s a move</source>
      <translation>{seconds} s pro Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Two racks each (two players)</source>
      <translation>Je zwei Leisten (zu zweit)</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No activity cards</source>
      <translation>Keine Aktionskarten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No buzzing</source>
      <translation>Ohne Buzzer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No notes</source>
      <translation>Keine Notizen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{fewest} letters or more, up to {blanks} {blanks:blank|blanks}</source>
      <translation>Ab {fewest} Buchstaben, bis zu {blanks} {blanks:Blanko|Blankos}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Off</source>
      <translation>Aus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Kind of game</source>
      <translation>Spielart</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Language of play</source>
      <translation>Spielsprache</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Rounds in the match</source>
      <translation>Runden im Match</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Time for a move</source>
      <translation>Zeit pro Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>+ Computer</source>
      <translation>+ Computer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>From the gentlest to the strongest</source>
      <translation>Vom Sanftesten zum Stärksten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Rules…</source>
      <translation>Regeln…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Language of play: {language}</source>
      <translation>Spielsprache: {language}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>A language that this release lacks</source>
      <translation>Eine Sprache, die dieser Version fehlt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{count} {count:round|rounds}</source>
      <translation>{count} {count:Runde|Runden}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>And the scores are…</source>
      <translation>Und hier sind die Punkte …</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>“{name}, any {letter}?”</source>
      <translation>„{name}, ein {letter}?“</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>“{name}, any blank?”</source>
      <translation>„{name}, ein Blanko?“</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>“{name}, is it {word}?”</source>
      <translation>„{name}, ist es {word}?“</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} buzzed!</source>
      <translation>{name} hat gebuzzert!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} is turning up a card.</source>
      <translation>{name} deckt eine Karte auf.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} got it!</source>
      <translation>{name} hat es!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} found the last card!</source>
      <translation>{name} findet die letzte Karte!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name}’s word</source>
      <translation>Das Wort von {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} takes the lead!</source>
      <translation>{name} geht in Führung!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} draws a card</source>
      <translation>{name} zieht eine Karte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>The last turns!</source>
      <translation>Die letzten Züge!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>What was {name} hiding?</source>
      <translation>Was hat {name} versteckt?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>Tried before: {cards}</source>
      <translation>Schon versucht: {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>The totals after round {number} of {count}</source>
      <translation>Der Stand nach Runde {number} von {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>The computer plays</source>
      <translation>Der Computer spielt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Open seat</source>
      <translation>Freier Platz</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Watching</source>
      <translation>Schaut zu</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Take my seat back</source>
      <translation>Wieder selbst spielen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Waiting for {names} to come back.</source>
      <translation>Wir warten auf die Rückkehr von {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Waiting for someone to take the open seat.</source>
      <translation>Warten, bis jemand den freien Platz nimmt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>{name} has not moved for a while.</source>
      <translation>{name} hat länger nicht gezogen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Let the computer make this move</source>
      <translation>Computer macht diesen Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Give the seat back</source>
      <translation>Platz zurückgeben</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Give the seat to…</source>
      <translation>Platz geben an…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Who gets this seat?</source>
      <translation>Wer bekommt diesen Platz?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>They will see its word.</source>
      <translation>Diese Person sieht dann das Wort.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Has left</source>
      <translation>Ist gegangen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>On a phone, which is asleep</source>
      <translation>Am Handy, das gerade ruht</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>On a phone</source>
      <translation>Am Handy</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>At this screen</source>
      <translation>An diesem Bildschirm</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>At the host’s screen</source>
      <translation>Beim Gastgeber</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>For a guest</source>
      <translation>Für einen Gast</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Guest</source>
      <translation>Gast</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} gets {points} {points:point|points} for that card.</source>
      <translation>{name} bekommt {points} {points:Punkt|Punkte} für diese Karte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The activity card gives {name} {points} more {points:point|points}.</source>
      <translation>Die Aktionskarte bringt {name} {points} {points:Punkt|Punkte} mehr.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>That was the word’s last card, so {name} gets {points} more {points:point|points}.</source>
      <translation>Das war die letzte Karte des Worts, also bekommt {name} {points} {points:Punkt|Punkte} mehr.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} gets {points} {points:point|points} for that guess.</source>
      <translation>{name} bekommt {points} {points:Punkt|Punkte} fürs Erraten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} gets {points} {points:point|points} for keeping cards hidden to the end.</source>
      <translation>{name} bekommt {points} {points:Punkt|Punkte}, weil Karten bis zum Schluss verdeckt blieben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Asking for a blank in vain costs {name} {points} {points:point|points}.</source>
      <translation>Die vergebliche Frage nach Blanko kostet {name} {points} {points:Punkt|Punkte}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>That wrong guess costs {name} {points} {points:point|points}.</source>
      <translation>Dieser Fehlversuch kostet {name} {points} {points:Punkt|Punkte}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} buzzed, and then backed out. That costs nothing.</source>
      <translation>{name} hat gebuzzert und dann zurückgezogen. Das kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} buzzed, but ran out of time. That costs nothing.</source>
      <translation>{name} hat gebuzzert, aber die Zeit lief ab. Das kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The table could not wait, so the game picked a word for {name}.</source>
      <translation>Der Tisch konnte nicht warten, also hat das Spiel ein Wort für {name} gewählt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The table could not wait, so the word that {name} had typed was hidden.</source>
      <translation>Der Tisch konnte nicht warten, also wurde das Wort versteckt, das {name} getippt hatte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} ran out of time, so the game picked the card.</source>
      <translation>Die Zeit für {name} lief ab, also hat das Spiel die Karte gewählt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The computer makes this move for {name}.</source>
      <translation>Der Computer macht diesen Zug für {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} hid a word under {count} {count:card|cards}.</source>
      <translation>{name} hat ein Wort unter {count} {count:Karte|Karten} versteckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} takes the extra turn.</source>
      <translation>{name} macht den Extrazug.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>It is {name}’s turn.</source>
      <translation>{name} ist dran.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} drew “{card}”.</source>
      <translation>{name} hat „{card}“ gezogen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} hides no blank, so nothing is turned up.</source>
      <translation>{name} versteckt keinen Blanko, also wird nichts aufgedeckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} hides no card, so nothing is turned up.</source>
      <translation>{name} versteckt keine Karte, also wird nichts aufgedeckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} asked {owner} for {card}.</source>
      <translation>{name} hat {owner} nach {card} gefragt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} ran out of time, so the turn is over.</source>
      <translation>Die Zeit für {name} lief ab, also ist der Zug vorbei.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} buzzed, and guessed that {owner} hides {word}.</source>
      <translation>{name} hat gebuzzert und geraten, dass {owner} {word} versteckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} turned up {card} in slot {slot}.</source>
      <translation>{name} hat {card} auf Feld {slot} aufgedeckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} turned up all {count} hidden cards.</source>
      <translation>{name} hat alle {count} verdeckten Karten aufgedeckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Only {name} still hides cards.</source>
      <translation>Nur {name} versteckt noch Karten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Everyone else gets {count} last turns.</source>
      <translation>Alle anderen bekommen {count} letzte Züge.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The table agreed to end the game here.</source>
      <translation>Der Tisch hat beschlossen, das Spiel hier zu beenden.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Not everyone agreed to end, so the game goes on.</source>
      <translation>Nicht alle wollten aufhören, also geht es weiter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{names} share the win!</source>
      <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Nobody is in the seat of {names}, so the game waits.</source>
      <translation>Der Platz von {names} ist leer, also wartet das Spiel.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Waiting for {names} to hide a word.</source>
      <translation>Wir warten auf das Wort von {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Hiding a word</source>
      <translation>Versteckt ein Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Turning up a card</source>
      <translation>Deckt auf</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Someone has buzzed.</source>
      <translation>Jemand hat gebuzzert.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{name} buzzed, and is guessing a word.</source>
      <translation>{name} hat gebuzzert und rät ein Wort.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Guessing a word</source>
      <translation>Rät ein Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Your turn</source>
      <translation>Du bist dran</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Asking</source>
      <translation>Fragt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>This question counts {count} times.</source>
      <translation>Diese Frage zählt {count}-mal.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{count} more {count:turn follows|turns follow} this one.</source>
      <translation>Danach {count:kommt|kommen} noch {count} {count:Zug|Züge}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>This is the last turn.</source>
      <translation>Das ist der letzte Zug.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{name} asks you for {card}.</source>
      <translation>{name} fragt dich nach {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{name} gets the points for it.</source>
      <translation>{name} bekommt die Punkte dafür.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Blank cards at either end make a word look longer.</source>
      <translation>Blankos an den Enden lassen ein Wort länger aussehen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>A blank is an empty card beside a word, to hide its length.</source>
      <translation>Ein Blanko ist eine leere Karte neben einem Wort und verbirgt seine Länge.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Know a whole word? Buzz at any time, and win {points} extra points.</source>
      <translation>Du kennst ein ganzes Wort? Buzzere jederzeit und gewinne {points} Punkte extra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Cards that stay hidden to the end score for their owner.</source>
      <translation>Karten, die bis zum Ende verdeckt bleiben, bringen ihrem Besitzer Punkte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>garden</source>
      <translation>Garten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Hide a word</source>
      <translation>Versteck ein Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Everyone hides one under their cards.</source>
      <translation>Alle verstecken eins unter ihren Karten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Ask for a letter</source>
      <translation>Frag nach einem Buchstaben</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>On a “yes”, you win that card’s points and ask again.</source>
      <translation>Bei „Ja“ bekommst du die Punkte der Karte und fragst weiter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>A “no” ends your turn</source>
      <translation>Ein „Nein“ beendet deinen Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Then the next player asks.</source>
      <translation>Dann fragt die nächste Person.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Know a word? Buzz!</source>
      <translation>Wort erkannt? Buzzern!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>A right guess wins big. The most points win the game.</source>
      <translation>Richtig raten bringt viel. Die meisten Punkte gewinnen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Buzz!</source>
      <translation>Buzz!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>That does not fit the cards on the rack.</source>
      <translation>Das passt nicht zu den Karten auf der Leiste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>{name} hides no blank.</source>
      <translation>Bei {name} ist kein Blanko verdeckt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>{name} has said no to “{letter}”.</source>
      <translation>Von {name} kam schon ein Nein zu „{letter}“.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>That was tried before, and was wrong.</source>
      <translation>Das wurde schon versucht und war falsch.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/evening.py" />
      <source>A game needs at least two players.</source>
      <translation>Es braucht mindestens zwei Spieler.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/racing/words.py" />
      <source>This list has no word to race.</source>
      <translation>Diese Liste hat kein Wort für ein Rennen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/rounds.py" />
      <source>Player {number}</source>
      <translation>Spieler {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/seating.py" />
      <source>The table is full.</source>
      <translation>Der Tisch ist voll.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/board.py" />
      <source>{name}, rack {number}</source>
      <translation>{name}, Leiste {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Arrows pick the rack</source>
      <translation>Pfeile wählen die Leiste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Time to guess</source>
      <translation>Zeit zum Raten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>That’s the word!</source>
      <translation>Das ist es!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Back out</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Erase</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>“{typed}” does not fit this rack.</source>
      <translation>„{typed}“ passt nicht auf diese Leiste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Fill in the hidden cards, blanks too.</source>
      <translation>Ergänze die verdeckten Karten, auch Blankos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Type the word.</source>
      <translation>Tipp das Wort ein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>The blanks are filled in. Is that your guess?</source>
      <translation>Die Blankos sind ergänzt. Ist das dein Tipp?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Guess it anyway?</source>
      <translation>Trotzdem raten?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Guess it anyway</source>
      <translation>Trotzdem raten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>already refused</source>
      <translation>schon verneint</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>glowing</source>
      <translation>leuchtet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>Blank</source>
      <translation>Blanko</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>{points} if “no”</source>
      <translation>Nein: {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/log_view.py" />
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/meanings.py" />
      <source>Meanings</source>
      <translation>Bedeutungen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/meanings.py" />
      <source>No meaning found.</source>
      <translation>Keine Bedeutung gefunden.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/meanings.py" />
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/panel_art.py" />
      <source>Total {points}</source>
      <translation>Gesamt {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/panel_art.py" />
      <source>Said no to</source>
      <translation>Nein zu</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>empty</source>
      <translation>frei</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>hidden</source>
      <translation>verdeckt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>blank</source>
      <translation>Blanko</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>slot {slot}, {points} points, {state}</source>
      <translation>Feld {slot}, {points} Punkte, {state}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/score_model.py" />
      <source>Junior</source>
      <translation>Junior</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/score_model.py" />
      <source>Said no to {cards}.</source>
      <translation>Nein zu {cards}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/score_view.py" />
      <source>Scores</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/tray.py" />
      <source>Rack</source>
      <translation>Leiste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>About Probe Desktop</source>
      <translation>Über Probe Desktop</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>Licence</source>
      <translation>Lizenz</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>Libraries, fonts and word lists</source>
      <translation>Bibliotheken, Schriften und Wortlisten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>An unofficial version of Probe, the 1964 game by Parker Brothers, and not connected with its publisher. It is made with these libraries, fonts, pictures and word lists.</source>
      <translation>Eine inoffizielle Fassung von Probe, dem Spiel von Parker Brothers (1964), ohne Verbindung zum Verlag. Sie nutzt diese Bibliotheken, Schriften, Bilder und Wortlisten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/rules.py" />
      <source>How to play</source>
      <translation>So geht’s</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/rules.py" />
      <source>Take the first lesson</source>
      <translation>Erste Lektion starten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>Match, rounds: {count}</source>
      <translation>Match, Runden: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>With hints, not rated</source>
      <translation>Mit Tipps, nicht gewertet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>With hints</source>
      <translation>Mit Tipps</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>Not rated</source>
      <translation>Nicht gewertet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>A record cannot be read</source>
      <translation>Ein Spiel ist nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>Finished games</source>
      <translation>Beendete Spiele</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>{file} has been kept as it is.</source>
      <translation>{file} bleibt unverändert.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Computer ({level})</source>
      <translation>Computer ({level})</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Rating {number}</source>
      <translation>Spielstärke {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Won</source>
      <translation>Siege</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Tied</source>
      <translation>Remis</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Best score</source>
      <translation>Rekord</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>1 miss</source>
      <translation>1 Fehlfrage</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>{count} misses</source>
      <translation>{count} Fehlfragen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Toughest words</source>
      <translation>Schwerste Wörter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/progress.py" />
      <source>{name}’s rating</source>
      <translation>Spielstärke: {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Everyday words</source>
      <translation>Alltagswörter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Races</source>
      <translation>Rennen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Report</source>
      <translation>Auswertung</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Every race that you host is kept here.</source>
      <translation>Jedes Rennen, das du leitest, wird hier aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Delete this race for good?</source>
      <translation>Dieses Rennen endgültig löschen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>The game was not deleted</source>
      <translation>Das Spiel wurde nicht gelöscht</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Reading the records</source>
      <translation>Spiele werden gelesen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Join with namesakes…</source>
      <translation>Gleiche Namen vereinen…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>A phone can come back as someone new. Their games would count together.</source>
      <translation>Ein Handy kann als jemand Neues zurückkommen. Die Spiele würden zusammen zählen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Is every {name} here the same person?</source>
      <translation>Ist „{name}“ hier immer dieselbe Person?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Yes</source>
      <translation>Ja</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Every game that you finish is kept here.</source>
      <translation>Jedes Spiel, das du beendest, steht hier.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Hide rounds</source>
      <translation>Runden ausblenden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Show rounds</source>
      <translation>Runden zeigen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Probe games</source>
      <translation>Probe-Spiele</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Save the record</source>
      <translation>Spiel speichern</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>The record was not saved</source>
      <translation>Das Spiel wurde nicht gespeichert</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Saved as {file}</source>
      <translation>Gespeichert als {file}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Delete this game for good?</source>
      <translation>Dieses Spiel endgültig löschen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>Play</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>Lesson</source>
      <translation>Lektion</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>Next: {name}</source>
      <translation>Als Nächstes: {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>“{words}”</source>
      <translation>„{words}“</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Today’s rack</source>
      <translation>Rätsel des Tages</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>One word, two minutes</source>
      <translation>Ein Wort, zwei Minuten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Not saved</source>
      <translation>Nicht gespeichert</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Cannot be read</source>
      <translation>Nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Yesterday’s saves your streak</source>
      <translation>Das von gestern rettet die Serie</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>{count} days in a row</source>
      <translation>{count} Tage in Folge</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Points: {points}</source>
      <translation>Punkte: {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Not finished</source>
      <translation>Noch nicht fertig</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/progress.py" />
      <source>Your rating</source>
      <translation>Deine Spielstärke</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>Alone</source>
      <translation>Allein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>Against the computer</source>
      <translation>Gegen den Computer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>Together</source>
      <translation>Zusammen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>With phones, or at this screen</source>
      <translation>Mit Handys oder hier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>New to Probe? Learn it in three minutes.</source>
      <translation>Neu bei Probe? Lerne es in drei Minuten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>An unofficial version of the 1964 game by Parker Brothers</source>
      <translation>Inoffizielle Fassung des Spiels von Parker Brothers (1964)</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>How will you play?</source>
      <translation>Wie wollt ihr spielen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>With phones</source>
      <translation>Mit Handys</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>This screen is the stage. Nothing to install.</source>
      <translation>Dieser Bildschirm ist die Bühne. Nichts zu installieren.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>All at this computer</source>
      <translation>Alle an diesem Computer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>Take turns at one keyboard.</source>
      <translation>Abwechselnd an einer Tastatur.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>Join another table</source>
      <translation>Einem anderen Tisch beitreten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>Someone on this network is the host.</source>
      <translation>Jemand in diesem Netzwerk ist Gastgeber.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Yesterday</source>
      <translation>Gestern</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Today</source>
      <translation>Heute</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>{count} days ago</source>
      <translation>Vor {count} Tagen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>On the network, as {name}</source>
      <translation>Im Netzwerk, als {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>A saved game cannot be read</source>
      <translation>Ein Spielstand ist nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>The file has been kept as it is.</source>
      <translation>Die Datei bleibt unverändert.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Hosted here</source>
      <translation>Hier eröffnet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Unfinished games</source>
      <translation>Angefangene Spiele</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Discard</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Continue</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Discard this game for good?</source>
      <translation>Dieses Spiel endgültig verwerfen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>The game was not discarded</source>
      <translation>Das Spiel wurde nicht verworfen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Check that both computers are on the same network (not a guest Wi-Fi), that the host’s firewall allows Probe, that no VPN is on, and on macOS that Probe has the Local Network permission.</source>
      <translation>Prüfe, ob beide Computer im selben Netz sind (kein Gäste-WLAN), ob die Firewall des Gastgebers Probe zulässt, ob kein VPN läuft und ob Probe unter macOS die Berechtigung „Lokales Netzwerk“ hat.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>No table answers there.</source>
      <translation>Dort antwortet kein Tisch.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host has closed the table.</source>
      <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The table is gone. If the host opens a new one, join that.</source>
      <translation>Der Tisch ist weg. Öffnet der Gastgeber einen neuen, tritt dort bei.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Your seat was given away. To watch, join again with the table’s code.</source>
      <translation>Dein Platz wurde vergeben. Zum Zusehen tritt mit dem Code neu bei.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host has removed you from the table.</source>
      <translation>Der Gastgeber hat dich vom Tisch entfernt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Your seat was taken up from another connection.</source>
      <translation>Eine andere Verbindung hat deinen Platz übernommen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>That is not this table’s code.</source>
      <translation>Das ist nicht der Code dieses Tisches.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Too many wrong codes. Wait a little, and try again.</source>
      <translation>Zu viele falsche Codes. Warte kurz und versuch es wieder.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>This table needs another release of Probe Desktop. Update both to the latest.</source>
      <translation>Dieser Tisch braucht eine andere Version von Probe Desktop. Aktualisiere beide auf die neueste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>This race is full. It takes 60 racers.</source>
      <translation>Dieses Rennen ist voll. Es hat Platz für 60.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host has left. The game goes on when they continue it.</source>
      <translation>Der Gastgeber ist gegangen. Das Spiel geht weiter, sobald er es fortsetzt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>You have left the table</source>
      <translation>Du hast den Tisch verlassen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>This table is closed to newcomers.</source>
      <translation>Dieser Tisch nimmt niemanden mehr auf.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Please choose another name.</source>
      <translation>Bitte wähle einen anderen Namen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>A name is needed.</source>
      <translation>Ein Name ist nötig.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host hung up, because too much was sent at once. Join again.</source>
      <translation>Der Gastgeber hat die Verbindung getrennt, weil zu viel auf einmal gesendet wurde. Tritt erneut bei.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The connection was too slow. Try again.</source>
      <translation>Die Verbindung war zu langsam. Versuch es noch einmal.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host sent something that makes no sense. Update both to the latest release.</source>
      <translation>Der Gastgeber hat etwas Unverständliches gesendet. Aktualisiere beide auf die neueste Version.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Playing</source>
      <translation>Spiel läuft</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Waiting to start</source>
      <translation>Wartet auf Start</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Open seats: {count}</source>
      <translation>Freie Plätze: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Needs a code</source>
      <translation>Mit Code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Change</source>
      <translation>Ändern</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Or type the address on the host’s screen</source>
      <translation>Oder tipp die Adresse des Gastgebers ein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Tables nearby</source>
      <translation>Tische in der Nähe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Watch</source>
      <translation>Zusehen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Connect</source>
      <translation>Verbinden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Join a table</source>
      <translation>Tisch beitreten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>That is not an address. One looks like 192.168.1.20:19640.</source>
      <translation>Das ist keine Adresse. Beispiel: 192.168.1.20:19640.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>No table found yet.</source>
      <translation>Noch kein Tisch gefunden.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Looking for tables…</source>
      <translation>Tische werden gesucht…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Join</source>
      <translation>Beitreten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Connecting…</source>
      <translation>Verbinden…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>What is the table’s code?</source>
      <translation>Wie lautet der Code des Tisches?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>Leave</source>
      <translation>Verlassen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>The host is out of reach. You will be reconnected as soon as it is back.</source>
      <translation>Der Gastgeber ist nicht erreichbar. Sobald er zurück ist, geht es weiter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>Leave the table?</source>
      <translation>Den Tisch verlassen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/controls/options.py" />
      <source>Less: {option}</source>
      <translation>Weniger: {option}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/controls/options.py" />
      <source>More: {option}</source>
      <translation>Mehr: {option}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/key_presses.py" />
      <source>“{letter}” has no card. Switch to a Latin keyboard layout, or click a key.</source>
      <translation>Für „{letter}“ gibt es keine Karte. Stell die Tastatur auf Lateinisch um oder klick eine Taste an.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/sheets/message.py" />
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/sheets/message.py" />
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/pictures.py" />
      <source>Other pictures</source>
      <translation>Andere Bilder</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/pictures.py" />
      <source>Type my own</source>
      <translation>Selbst tippen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/pictures.py" />
      <source>Hide {word}</source>
      <translation>{word} verstecken</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Very easy to guess</source>
      <translation>Sehr leicht zu erraten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Easy to guess</source>
      <translation>Leicht zu erraten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Fairly hard to guess</source>
      <translation>Recht schwer zu erraten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Hard to guess</source>
      <translation>Schwer zu erraten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Very hard to guess</source>
      <translation>Sehr schwer zu erraten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Harder to guess: {cards}</source>
      <translation>So wird es schwerer: {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Pick from the list</source>
      <translation>Aus der Liste wählen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Suggest a word</source>
      <translation>Wort vorschlagen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Lay it face down</source>
      <translation>Verdeckt legen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>{fewest} to {most} letters, and no names.</source>
      <translation>{fewest} bis {most} Buchstaben, keine Namen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Blank cards at either end make it look longer: type a dot for each, up to {count}.</source>
      <translation>Mit Blankos an den Enden sieht es länger aus: Tipp je einen Punkt, höchstens {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Blanks before</source>
      <translation>Blankos davor</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Blanks after</source>
      <translation>Blankos danach</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>This word is allowed. Blanks were added, so that its length does not give it away.</source>
      <translation>Das Wort gilt. Es hat Blankos bekommen, damit seine Länge es nicht verrät.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>This word is allowed. Its cards are worth {points} points.</source>
      <translation>Das Wort gilt. Seine Karten sind {points} Punkte wert.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Type a word.</source>
      <translation>Tipp ein Wort ein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Insist on my word</source>
      <translation>Trotzdem legen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Try the host’s dictionary</source>
      <translation>Wörterbuch des Gastgebers fragen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Add to our dictionary</source>
      <translation>In unser Wörterbuch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Did you mean</source>
      <translation>Meintest du</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>or</source>
      <translation>oder</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Added {word}.</source>
      <translation>{word} hinzugefügt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Think of a word and type it. Put a dot before or after it: that adds a blank card, which makes the word look longer. Then press Enter.</source>
      <translation>Denk dir ein Wort aus und tipp es ein. Ein Punkt davor oder dahinter legt eine leere Karte, einen Blanko: So sieht das Wort länger aus. Drück dann Enter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>That is the whole game: the highest score wins. F1 shows all the rules at any time.</source>
      <translation>Das ist schon alles: Die meisten Punkte gewinnen. F1 zeigt jederzeit alle Regeln.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>More than one of your cards matches, so you choose which to turn up. Your opponent gets the points under it. Click a marked card, or press Enter.</source>
      <translation>Mehrere deiner Karten passen, also wählst du, welche du aufdeckst. Dein Gegner bekommt die Punkte darunter. Klick auf eine markierte Karte oder drück Enter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Only your word is left. Your opponent gets two more turns, and then you get the points under every card that you still hide.</source>
      <translation>Nur dein Wort ist übrig. Dein Gegner hat noch zwei Züge, dann bekommst du die Punkte unter jeder noch verdeckten Karte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>A “no” ends a turn. Now your opponent asks you, and gets points for each of your cards that turns up.</source>
      <translation>Ein „Nein“ beendet den Zug. Jetzt fragt dein Gegner und bekommt Punkte für jede Karte, die du aufdecken musst.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Every turn begins with an activity card. Some bring points, and some turn up a card.</source>
      <translation>Jeder Zug beginnt mit einer Aktionskarte. Manche bringen Punkte, manche decken eine Karte auf.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Ask for a letter: type it, or click its key. Try “{letter}”.</source>
      <translation>Frag nach einem Buchstaben: Tipp ihn oder klick ihn an. Versuch es mit „{letter}“.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>A “yes” wins the points under the card, and you ask again. Only one card turns up each time, so the same letter may still be hiding. Try “{letter}”.</source>
      <translation>Ein „Ja“ bringt die Punkte unter der Karte, und du fragst weiter. Es wird immer nur eine Karte aufgedeckt: Der Buchstabe kann also noch einmal da sein. Versuch „{letter}“.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>There was another! You go on until you hear “no”. Try “{letter}”, and see what happens.</source>
      <translation>Da war noch eine! Du machst weiter, bis ein „Nein“ kommt. Versuch „{letter}“ und schau, was passiert.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>You can ask for a blank card too, but then a “no” costs 50 points. This word hides one: click Blank, or type a dot and press Enter.</source>
      <translation>Du kannst auch nach einem Blanko fragen, doch dann kostet ein „Nein“ 50 Punkte. Hier liegt einer: Klick auf Blanko oder drück Punkt und Enter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Finding a word’s last card wins 50 extra points. Guessing the word while five or more cards are hidden wins 100! To do that, you buzz. Press F2, type {word}, and press Enter.</source>
      <translation>Die letzte Karte eines Worts bringt 50 Punkte extra. Errätst du es bei fünf oder mehr verdeckten Karten, gibt es 100! Dafür ist der Buzzer da. Drück F2, tipp {word} und drück Enter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>You can buzz again after this turn. To end the turn, ask for a letter that is not there, such as “X” or “Z”.</source>
      <translation>Nach diesem Zug darfst du wieder buzzern. Um ihn zu beenden, frag nach einem Buchstaben, der nicht vorkommt, etwa „X“ oder „Z“.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Go on asking. The word is {word}, and its last card wins 50 extra points.</source>
      <translation>Frag weiter. Das Wort ist {word}, und die letzte Karte bringt 50 Punkte extra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>End the lesson</source>
      <translation>Übung beenden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>elephant</source>
      <translation>Elefant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>Tutor</source>
      <translation>Coach</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>Home</source>
      <translation>Menü</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>Play the computer</source>
      <translation>Gegen den Computer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/chat.py" />
      <source>{name} (watching)</source>
      <translation>{name} (schaut zu)</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/chat.py" />
      <source>Say something</source>
      <translation>Schreib etwas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/crowd.py" />
      <source>{names} joined.</source>
      <translation>Neu dabei: {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/give_seat.py" />
      <source>Who plays at this screen?</source>
      <translation>Wer spielt an diesem Bildschirm?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/give_seat.py" />
      <source>Someone here</source>
      <translation>Jemand hier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/give_seat.py" />
      <source>They will see its word. Anyone who joins the table now is listed here.</source>
      <translation>Die Person sieht dann das Wort. Wer jetzt beitritt, erscheint hier.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Let others join</source>
      <translation>Andere mitspielen lassen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Anyone on this Wi-Fi can then sit down with a phone or a computer, where nobody sees their word.</source>
      <translation>Dann kann jeder in diesem WLAN mit Handy oder Computer Platz nehmen, wo niemand sein Wort sieht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Playing on several screens?</source>
      <translation>An mehreren Bildschirmen spielen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Name and code…</source>
      <translation>Name und Code…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Close to others</source>
      <translation>Zugang sperren</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Nobody arrives?</source>
      <translation>Niemand kommt?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Scan to sit down</source>
      <translation>Scannen und mitspielen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>or open {address}</source>
      <translation>oder öffne {address}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Only this computer can reach that address.</source>
      <translation>Nur dieser Computer erreicht die Adresse.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>on the same Wi-Fi. Nothing to install.</source>
      <translation>im selben WLAN. Ohne Installation.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Code: {code}</source>
      <translation>Code: {code}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>QR code</source>
      <translation>QR-Code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>If nobody arrives</source>
      <translation>Wenn niemand kommt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Put the phone on this computer’s Wi-Fi: not a guest network, and not mobile data.</source>
      <translation>Verbinde das Handy mit dem WLAN dieses Computers: kein Gastnetz, keine mobilen Daten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Turn off any VPN, on the phone and here.</source>
      <translation>Schalte jedes VPN aus, am Handy und hier.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Let Probe through this computer’s firewall. On macOS, allow it the Local Network.</source>
      <translation>Lass Probe durch die Firewall dieses Computers. Erlaube ihm unter macOS das lokale Netzwerk.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>On Android, allow the browser to use “Nearby devices”.</source>
      <translation>Erlaube dem Browser unter Android „Geräte in der Nähe“.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>If the browser warns that the page is not secure, go on: it comes from this computer.</source>
      <translation>Warnt der Browser, die Seite sei nicht sicher, fahre fort: Sie kommt von diesem Computer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>On another computer, choose “Together” in Probe and join, or open the address in a browser.</source>
      <translation>Wähle an einem anderen Computer in Probe „Zusammen“ und tritt bei, oder öffne die Adresse im Browser.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>This computer has several addresses. Try another:</source>
      <translation>Dieser Computer hat mehrere Adressen. Versuche eine andere:</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>The network cannot be used</source>
      <translation>Das Netzwerk ist nicht nutzbar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Close the table?</source>
      <translation>Tisch schließen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Close the table</source>
      <translation>Tisch schließen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Your guests will be sent home.</source>
      <translation>Deine Gäste müssen dann gehen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Host</source>
      <translation>Gastgeber</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/person_sheet.py" />
      <source>Your animal</source>
      <translation>Dein Tier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/plans.py" />
      <source>Only words from: {names}</source>
      <translation>Nur Wörter aus: {names}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/plans.py" />
      <source>Also words from: {names}</source>
      <translation>Auch Wörter aus: {names}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/plans.py" />
      <source>{name}’s table</source>
      <translation>Tisch von {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Words</source>
      <translation>Wörter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Clue at once</source>
      <translation>Tipp sofort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Clue later</source>
      <translation>Tipp später</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>No clue</source>
      <translation>Kein Tipp</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>The hardest words</source>
      <translation>Die schwersten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>No teams</source>
      <translation>Keine Teams</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Deal teams</source>
      <translation>Teams bilden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Say it again</source>
      <translation>Noch mal sagen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Back to the lobby</source>
      <translation>Zurück zur Lobby</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Racers and QR code</source>
      <translation>Mitspielende und QR-Code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Race the hardest again</source>
      <translation>Die schwersten noch mal</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>{reason}. You can play on, and saving is tried again every few seconds.</source>
      <translation>{reason}. Du kannst weiterspielen, das Speichern wird alle paar Sekunden neu versucht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>This game is not being saved</source>
      <translation>Dieses Spiel wird nicht gespeichert</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Animal names in place of typed ones</source>
      <translation>Tiernamen statt der eingetippten Namen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Back to the race</source>
      <translation>Zurück zum Rennen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>The list “{name}” is gone. Choose other words.</source>
      <translation>Die Liste „{name}“ gibt es nicht mehr. Wähle andere Wörter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/room.py" />
      <source>Chat · F4</source>
      <translation>Chat · F4</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/room.py" />
      <source>Seats</source>
      <translation>Plätze</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/room.py" />
      <source>Seats and QR code</source>
      <translation>Plätze und QR-Code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Its own</source>
      <translation>Seine eigenen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Everyday</source>
      <translation>Alltäglich</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Cunning</source>
      <translation>Listig</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Shortest word</source>
      <translation>Kürzestes Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Most blanks</source>
      <translation>Max. Blankos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Cost of a wrong blank</source>
      <translation>Blanko-Strafe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Only the letters in a deck</source>
      <translation>Buchstaben begrenzt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Keep notes of each “no”</source>
      <translation>Jedes „Nein“ notieren</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Players may buzz</source>
      <translation>Buzzern erlaubt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Also in your own turn</source>
      <translation>Auch im eigenen Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Blanks must be guessed too</source>
      <translation>Auch Blankos müssen stimmen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>May insist on unlisted words</source>
      <translation>Unbekannte Wörter erlaubt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Owners choose the card to show</source>
      <translation>Gezeigte Karte selbst wählen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Allow hints from the coach</source>
      <translation>Tipps erlauben</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Turns</source>
      <translation>Züge</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Guessing a whole word</source>
      <translation>Ein ganzes Wort raten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Everyday words are longer, and fun to uncover. Cunning words are short and rare, and hide among blanks. An animal keeps its own habit either way.</source>
      <translation>Alltägliche Wörter sind länger, und das Aufdecken macht Spaß. Listige Wörter sind kurz und selten und verstecken sich zwischen Blankos. Jedes Tier behält seine Eigenart.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>The computer’s words</source>
      <translation>Wörter des Computers</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>House rules.</source>
      <translation>Hausregeln.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Only word lists: {count}</source>
      <translation>Nur Wortlisten: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Word lists: {count}</source>
      <translation>Wortlisten: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>The computer’s words: {kind}</source>
      <translation>Wörter des Computers: {kind}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>+ Someone here</source>
      <translation>+ Jemand hier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>Everyone who joins appears here.</source>
      <translation>Wer dazukommt, erscheint hier.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>Rounds</source>
      <translation>Runden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>More rules…</source>
      <translation>Mehr Regeln…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/seats.py" />
      <source>Back to the table</source>
      <translation>Zurück zum Tisch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Still me: use this name everywhere</source>
      <translation>Das bin ich: diesen Namen überall verwenden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>The same person, under a new name</source>
      <translation>Dieselbe Person, mit neuem Namen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Name and code</source>
      <translation>Name und Code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>None: anyone may join</source>
      <translation>Keiner: offen für alle</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Name of the table</source>
      <translation>Name des Tisches</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/controls.py" />
      <source>Next: {cards}</source>
      <translation>Danach: {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/curtain.py" />
      <source>Nobody else is looking</source>
      <translation>Niemand sonst schaut zu</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/curtain.py" />
      <source>Pass the computer to {name}</source>
      <translation>Gib den Computer an {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/deck.py" />
      <source>Activity card</source>
      <translation>Aktionskarte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/hints.py" />
      <source>Hint · {count} left · F5</source>
      <translation>Tipps: {count} · F5</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/interrupting.py" />
      <source>You made no guess, and that costs nothing.</source>
      <translation>Du hast nichts geraten, und das kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/interrupting.py" />
      <source>Time is up</source>
      <translation>Die Zeit ist um</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/interrupting.py" />
      <source>Guess the word</source>
      <translation>Rate das Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/moments.py" />
      <source>{name}: “{words}”</source>
      <translation>{name}: „{words}“</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Paused</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>The game goes on meanwhile</source>
      <translation>Das Spiel läuft weiter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Choose which card to turn up</source>
      <translation>Karte zum Aufdecken wählen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>A game that you leave can be continued from the home screen.</source>
      <translation>Ein verlassenes Spiel kannst du im Hauptmenü fortsetzen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>If you leave, the computer plays for you. Continue, on the home screen, gets your seat back while this game lasts.</source>
      <translation>Wenn du gehst, spielt der Computer für dich. Auf der Startseite bekommst du deinen Platz zurück, solange dieses Spiel läuft.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Settings</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Leave the game</source>
      <translation>Spiel verlassen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Who buzzed?</source>
      <translation>Wer hat gebuzzert?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Nobody</source>
      <translation>Niemand</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Everyone else, look away</source>
      <translation>Alle anderen: wegschauen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Hold down your name, or its number, to see your word.</source>
      <translation>Halte deinen Namen oder seine Nummer gedrückt, um dein Wort zu sehen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/screen.py" />
      <source>Hide your second word</source>
      <translation>Versteck dein zweites Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/screen.py" />
      <source>Hide your word</source>
      <translation>Versteck dein Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/strip.py" />
      <source>{seconds} seconds left.</source>
      <translation>Noch {seconds} Sekunden.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>The table</source>
      <translation>Der Tisch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Ask</source>
      <translation>Fragen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Buzz · F2</source>
      <translation>Buzzer · F2</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>This turn</source>
      <translation>Dieser Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>List · F8</source>
      <translation>Liste · F8</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Peek</source>
      <translation>Spicken</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Hint · F5</source>
      <translation>Tipp · F5</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/ladder.py" />
      <source>{count} {count:star|stars}</source>
      <translation>{count} {count:Stern|Sterne}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>About as strong as {name}</source>
      <translation>Etwa so stark wie {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>From {first} to {last} in the last {count} games. The best was {best}.</source>
      <translation>Von {first} auf {last} in den letzten {count} Spielen. Der Bestwert war {best}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>Play against {name}</source>
      <translation>Gegen {name} spielen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>You keep winning. Ready for a step up?</source>
      <translation>Du gewinnst so oft. Lust auf die nächste Stufe?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>Those were tough games. How about a gentler one?</source>
      <translation>Das waren harte Spiele. Lust auf ein leichteres?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Not solved</source>
      <translation>Nicht gelöst</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Buzzed with the right word</source>
      <translation>Wort per Buzzer erraten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Asked for every card</source>
      <translation>Karte für Karte gelöst</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Missed with {cards}</source>
      <translation>Daneben mit {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>No misses</source>
      <translation>Kein Fehlversuch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Took the clue</source>
      <translation>Mit Hinweis</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>{name}: {score} points.</source>
      <translation>{name}: {score} Punkte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Misses: {misses}, racks: {count}.</source>
      <translation>Fehlversuche: {misses}, Rätsel: {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Play a friend’s rack</source>
      <translation>Rätsel von Freunden spielen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Type or paste the code that your friend gave you.</source>
      <translation>Tippe den Code ein, den du bekommen hast, oder füge ihn ein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Give your friend this code</source>
      <translation>Gib diesen Code weiter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>It does not show your word.</source>
      <translation>Er verrät dein Wort nicht.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>More racks</source>
      <translation>Mehr Rätsel</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Can you find my word? In Probe, go to {way} and type this code:</source>
      <translation>Findest du mein Wort? Geh in Probe zu {way} und tippe diesen Code ein:</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Copied. It does not give the word away.</source>
      <translation>Kopiert. Das Wort wird nicht verraten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Buzz</source>
      <translation>Buzzer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Show the word</source>
      <translation>Wort zeigen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>free</source>
      <translation>gratis</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Clue · {price} · F5</source>
      <translation>Hinweis · {price} · F5</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Your score stands, and the rack counts as played.</source>
      <translation>Deine Punkte bleiben, und das Rätsel zählt als gespielt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Buzz and guess the word while {count} or more cards are hidden, for {points} extra points.</source>
      <translation>Buzzere und rate das Wort, solange {count} oder mehr Karten verdeckt sind: {points} Punkte extra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for the rest. The last card wins {points} extra points.</source>
      <translation>Frag nach dem Rest. Die letzte Karte bringt {points} Punkte extra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>It is not {words}.</source>
      <translation>Es ist nicht {words}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Clue: {clue}</source>
      <translation>Hinweis: {clue}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Take the clue for {points} points? Press Enter.</source>
      <translation>Den Hinweis für {points} Punkte nehmen? Drück Enter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>No hidden card is {card}. Try another.</source>
      <translation>{card} ist nicht unter den verdeckten Karten. Versuch etwas anderes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for {card}? Press Enter, or click its key.</source>
      <translation>Nach {card} fragen? Drück Enter oder klick auf die Taste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>No misses left. Keep asking, just for fun, or show the word.</source>
      <translation>Keine Fehlversuche mehr. Frag zum Spaß weiter, oder lass dir das Wort zeigen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Yes! One card turns at a time, so there may be another.</source>
      <translation>Ja! Es wird immer nur eine Karte aufgedeckt, also kann es noch so eine geben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for a letter or a blank.</source>
      <translation>Frag nach einem Buchstaben oder Blanko.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for a letter.</source>
      <translation>Frag nach einem Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/more_sheet.py" />
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Misses: {count}</source>
      <translation>Fehlversuche: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got there in the end!</source>
      <translation>Am Ende hast du es geschafft!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it, and beat the computer!</source>
      <translation>Geschafft, und besser als der Computer!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it, with fewer misses than the computer!</source>
      <translation>Geschafft, mit weniger Fehlversuchen als der Computer!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it, and matched the computer!</source>
      <translation>Geschafft, mit so vielen Punkten wie der Computer!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it!</source>
      <translation>Geschafft!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Copy result</source>
      <translation>Ergebnis kopieren</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Days in a row</source>
      <translation>Tage in Folge</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Your racks, by misses</source>
      <translation>Deine Rätsel nach Fehlversuchen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Longest: {count}</source>
      <translation>Rekord: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Racks played: {count}</source>
      <translation>Gespielt: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Your streak counts days that cannot be read: {count}</source>
      <translation>Nicht lesbare Tage, mitgezählt: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Rack {number}</source>
      <translation>Rätsel {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>This rack cannot be opened</source>
      <translation>Dieses Rätsel lässt sich nicht öffnen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Yesterday’s rack</source>
      <translation>Rätsel von gestern</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Finish yesterday’s rack today to save your streak.</source>
      <translation>Spiel heute das Rätsel von gestern, um deine Serie zu retten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Keep practising</source>
      <translation>Weiter üben</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>There is a new rack tomorrow.</source>
      <translation>Morgen gibt es ein neues Rätsel.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>A new rack is waiting.</source>
      <translation>Ein neues Rätsel wartet auf dich.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Another day</source>
      <translation>Ein anderer Tag</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>An earlier rack</source>
      <translation>Ein früheres Rätsel</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Play it today to save your streak</source>
      <translation>Heute spielen rettet deine Serie</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Pick a day</source>
      <translation>Wähle einen Tag</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Words: {count}</source>
      <translation>Wörter: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Which words?</source>
      <translation>Welche Wörter?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Words done: {count} of {total}</source>
      <translation>Geschafft: {count} von {total}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Practice</source>
      <translation>Üben</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Next rack</source>
      <translation>Nächstes Rätsel</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>A friend’s rack</source>
      <translation>Ein Rätsel von Freunden</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Set a rack for a friend</source>
      <translation>Freunden ein Rätsel stellen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Earlier days</source>
      <translation>Frühere Tage</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Catch up on a rack that you missed</source>
      <translation>Hol ein verpasstes Rätsel nach</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Everyday words, or one of your lists</source>
      <translation>Alltagswörter oder eine deiner Listen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Type their code</source>
      <translation>Tippe den Code ein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Hide a word, and get a code to send</source>
      <translation>Verstecke ein Wort und verschicke den Code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>An everyday word, with one or two blanks beside it.</source>
      <translation>Ein Alltagswort mit ein oder zwei Blankos daneben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Household dictionary</source>
      <translation>Hauswörterbuch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>This word will come again.</source>
      <translation>Dieses Wort kommt noch einmal.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>That was the last word. Well done!</source>
      <translation>Das war das letzte Wort. Gut gemacht!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/scoreboard.py" />
      <source>Misses left: {count}</source>
      <translation>Fehlversuche übrig: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>The clue cannot be read</source>
      <translation>Der Hinweis lässt sich nicht lesen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>This word has no clue.</source>
      <translation>Zu diesem Wort gibt es keinen Hinweis.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>This rack was played in another window</source>
      <translation>Dieses Rätsel wurde in einem anderen Fenster gespielt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>Here is how it stands now.</source>
      <translation>So steht es jetzt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>Your progress with this rack could not be read</source>
      <translation>Dein Stand bei diesem Rätsel war nicht lesbar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>Not saved. {reason}</source>
      <translation>Nicht gespeichert. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/table.py" />
      <source>The rack</source>
      <translation>Leiste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/parts.py" />
      <source>The room’s picks</source>
      <translation>Was alle gewählt haben</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/racer.py" />
      <source>A letter, or the whole word</source>
      <translation>Ein Buchstabe oder das Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/racer.py" />
      <source>Pick {card}</source>
      <translation>{card} wählen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>{count} of {total}</source>
      <translation>{count} von {total}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Not there</source>
      <translation>Nicht dabei</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Missed</source>
      <translation>Nicht gelöst</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Beat {number}</source>
      <translation>Takt {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Save as CSV…</source>
      <translation>Als CSV speichern …</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>The hardest words come first. Under each result are that racer’s wrong spellings.</source>
      <translation>Die schwersten Wörter zuerst. Unter jedem Ergebnis stehen die falschen Schreibweisen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>The report was not saved</source>
      <translation>Die Auswertung wurde nicht gespeichert</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Words and options</source>
      <translation>Wörter und Optionen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Word lists</source>
      <translation>Wortlisten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Seconds for a beat</source>
      <translation>Sekunden pro Takt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Blank cards around the words</source>
      <translation>Blankos um die Wörter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Spelling test: the voice says each word</source>
      <translation>Diktat: Die Stimme sagt jedes Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Your own lists are kept under Words, on the home screen.</source>
      <translation>Deine Listen findest du auf dem Startbildschirm unter Wörter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Junior: sees each word’s picture and clue</source>
      <translation>Junior: sieht Bild und Tipp zu jedem Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>May start, pause and skip</source>
      <translation>Darf starten, anhalten und überspringen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>Save…</source>
      <translation>Speichern…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>And the champion is…</source>
      <translation>Und das Match gewinnt …</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>Last round</source>
      <translation>Letzte Runde</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/chart.py" />
      <source>Scores, move by move</source>
      <translation>Punkte, Zug für Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Asked {name} for {card}</source>
      <translation>{name} nach {card} gefragt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Guessed {word}</source>
      <translation>{word} geraten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Ask {name} for {card}</source>
      <translation>{name} nach {card} fragen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Buzz {name} with {word}</source>
      <translation>Buzzern und bei {name} {word} raten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Its chance of working was {percent}%.</source>
      <translation>Die Chance dafür war {percent} %.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>That is a smaller chance, but it usually leads to more points.</source>
      <translation>Das ist weniger, bringt am Ende aber meist mehr Punkte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>A good try, with no luck</source>
      <translation>Gut versucht, aber kein Glück</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>It won {points} {points:point|points}!</source>
      <translation>Das brachte {points} {points:Punkt|Punkte}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Best move: {name}, move {number}</source>
      <translation>Bester Zug: {name}, Zug {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>To learn: {name}, move {number}</source>
      <translation>Zum Lernen: {name}, Zug {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>The coach sees nothing better.</source>
      <translation>Der Coach sieht nichts Besseres.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Better</source>
      <translation>Besser</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Wait, and do not buzz yet</source>
      <translation>Warten und noch nicht buzzern</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Words that {name} could have had</source>
      <translation>Mögliche Wörter bei {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>It worked, but there was a better choice.</source>
      <translation>Es hat geklappt, aber es ging noch besser.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>On average it loses about {points} points.</source>
      <translation>Im Schnitt kostet das etwa {points} Punkte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Words that were still possible: {count}</source>
      <translation>Noch mögliche Wörter: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Key moments</source>
      <translation>Wichtige Momente</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/playback.py" />
      <source>Winner</source>
      <translation>Sieg</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/playback.py" />
      <source>The words are laid.</source>
      <translation>Die Wörter liegen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Previous move</source>
      <translation>Voriger Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Next move</source>
      <translation>Nächster Zug</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Judging the moves</source>
      <translation>Züge werden bewertet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>The coach is looking at each move…</source>
      <translation>Der Coach sieht sich jeden Zug an…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Show hidden cards</source>
      <translation>Verdeckte zeigen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Move {number} of {count}</source>
      <translation>Zug {number} von {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>The table just before move {number}</source>
      <translation>Der Tisch kurz vor Zug {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>The moves could not be judged.</source>
      <translation>Die Züge ließen sich nicht bewerten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>There is no move to judge.</source>
      <translation>Es gibt keinen Zug zu bewerten.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/own_name.py" />
      <source>Count my earlier games under this name</source>
      <translation>Meine früheren Spiele zu diesem Namen zählen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/own_name.py" />
      <source>It is shown in every game. You can change it in Settings.</source>
      <translation>Dein Name erscheint in jedem Spiel. Du kannst ihn in den Optionen ändern.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/own_name.py" />
      <source>What is your name?</source>
      <translation>Wie heißt du?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>System</source>
      <translation>System</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>High contrast</source>
      <translation>Kontrastreich</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Large</source>
      <translation>Groß</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Larger</source>
      <translation>Größer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Fast</source>
      <translation>Schnell</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Mute</source>
      <translation>Stumm</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Juniors only</source>
      <translation>Nur Junioren</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Everyone</source>
      <translation>Alle</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Colours</source>
      <translation>Farben</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Text size</source>
      <translation>Schriftgröße</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Animations</source>
      <translation>Animationen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Confirm each question</source>
      <translation>Jede Frage bestätigen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>The animals’ remarks</source>
      <translation>Bemerkungen der Tiere</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>On</source>
      <translation>An</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Language of the menus</source>
      <translation>Sprache der Menüs</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Time to guess after a buzz</source>
      <translation>Zeit nach dem Buzzer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>About</source>
      <translation>Info</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/voice_switch.py" />
      <source>Read the game aloud</source>
      <translation>Spiel vorlesen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/voice_switch.py" />
      <source>This computer has no voice for that language</source>
      <translation>Dieser Computer hat keine Stimme für diese Sprache</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/voice_switch.py" />
      <source>Hello! Let’s play.</source>
      <translation>Hallo! Lasst uns spielen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/crash.py" />
      <source>Your game is saved. If it does not go on, leave it and continue it from the home screen.</source>
      <translation>Dein Spiel ist gespeichert. Geht es nicht weiter, verlass es und setz es im Hauptmenü fort.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/crash.py" />
      <source>The details are in {path}</source>
      <translation>Die Details stehen in {path}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/crash.py" />
      <source>Something went wrong</source>
      <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>Open “{name}”?</source>
      <translation>„{name}“ öffnen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>That closes the table that you are hosting.</source>
      <translation>Damit wird der Tisch geschlossen, an dem du Gastgeber bist.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>You would leave the game that you are playing.</source>
      <translation>Du würdest das laufende Spiel verlassen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>You would leave the table that you have joined.</source>
      <translation>Du würdest den Tisch verlassen, an dem du zu Gast bist.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>You would leave the lesson.</source>
      <translation>Du würdest die Lektion verlassen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/navigator.py" />
      <source>Learn</source>
      <translation>Lernen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/navigator.py" />
      <source>This game cannot be opened</source>
      <translation>Dieses Spiel lässt sich nicht öffnen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/navigator.py" />
      <source>The last move was not saved in full</source>
      <translation>Der letzte Zug wurde nicht ganz gespeichert</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/backdrop.py" />
      <source>The stage</source>
      <translation>Die Bühne</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/backdrop.py" />
      <source>Menu · Esc</source>
      <translation>Menü · Esc</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/plates.py" />
      <source>no</source>
      <translation>nein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/screen.py" />
      <source>Results</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/changes.py" />
      <source>Nothing was changed</source>
      <translation>Nichts wurde geändert</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Name of the list</source>
      <translation>Name der Liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Keep the list</source>
      <translation>Liste behalten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>There is already a list called “{name}”.</source>
      <translation>Es gibt schon eine Liste „{name}“.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Replace the list?</source>
      <translation>Liste ersetzen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>The list was not kept. {reason}</source>
      <translation>Die Liste wurde nicht gespeichert. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Import {file}</source>
      <translation>{file} importieren</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Reading the file…</source>
      <translation>Datei wird gelesen…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Edit the list</source>
      <translation>Liste bearbeiten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>A new list</source>
      <translation>Eine neue Liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>The list’s words</source>
      <translation>Die Wörter der Liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>What you typed has not been kept.</source>
      <translation>Deine Eingabe wurde noch nicht gespeichert.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Throw it away</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Leave this list?</source>
      <translation>Diese Liste verlassen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Type a word on each line, with any meaning after a dash. Or paste from Word, a PDF or a page.</source>
      <translation>Ein Wort pro Zeile, die Bedeutung nach einem Strich. Oder aus Word, einem PDF oder einer Webseite einfügen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Word lists for this table</source>
      <translation>Wortlisten für diesen Tisch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Add to the dictionary</source>
      <translation>Zum Wörterbuch dazu</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Only these words</source>
      <translation>Nur diese Wörter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>With no list, any word in the dictionary may be laid.</source>
      <translation>Ohne Liste gilt jedes Wort aus dem Wörterbuch.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Everyone picks a word from these lists. Computer players guess from their usual words.</source>
      <translation>Alle wählen ein Wort aus diesen Listen. Der Computer rät mit seinem üblichen Wortschatz.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>These words may be laid as well as those in the dictionary.</source>
      <translation>Diese Wörter gelten zusätzlich zum Wörterbuch.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>At the start</source>
      <translation>Am Anfang</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>At the end</source>
      <translation>Am Ende</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>Every word</source>
      <translation>Jedes Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>Every cell</source>
      <translation>Alle Zellen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>No meanings</source>
      <translation>Keine</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>Column {number}</source>
      <translation>Spalte {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Reading the list</source>
      <translation>Die Liste wird gelesen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Taken</source>
      <translation>Übernommen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Sheet to read</source>
      <translation>Zu lesendes Blatt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Column to read</source>
      <translation>Zu lesende Spalte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Column of meanings</source>
      <translation>Spalte mit den Bedeutungen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>The first row is a heading</source>
      <translation>Erste Zeile ist Überschrift</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Keep the meanings</source>
      <translation>Bedeutungen behalten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>This workbook has several sheets. Which is the list?</source>
      <translation>Diese Arbeitsmappe hat mehrere Blätter. Welches ist die Liste?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>More than one column holds words. Which is the list?</source>
      <translation>Mehrere Spalten enthalten Wörter. Welche ist die Liste?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Where on each line are the list’s words?</source>
      <translation>Wo in jeder Zeile stehen die Wörter der Liste?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Check the words, then give the list a name.</source>
      <translation>Prüf die Wörter und gib der Liste einen Namen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Not in the dictionary, and marked with “?”: {words} ({count} in all).</source>
      <translation>Nicht im Wörterbuch und mit „?“ markiert: {words} (insgesamt {count}).</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>No words.</source>
      <translation>Keine Wörter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Nothing was skipped.</source>
      <translation>Nichts wurde ausgelassen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Taken: {words}</source>
      <translation>Übernommen: {words}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Skipped: {count}</source>
      <translation>Ausgelassen: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>A word that your household allows</source>
      <translation>Ein Wort, das bei euch gilt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>A word to add</source>
      <translation>Neues Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Remove the word</source>
      <translation>Wort entfernen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Remove the list</source>
      <translation>Liste entfernen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Edit</source>
      <translation>Bearbeiten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Practise</source>
      <translation>Üben</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Play this list</source>
      <translation>Diese Liste spielen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Race this list</source>
      <translation>Rennen mit dieser Liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Type or paste a list…</source>
      <translation>Liste eingeben…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Import a list…</source>
      <translation>Liste importieren…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Own words</source>
      <translation>Meine Wörter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>This list is too long to edit here</source>
      <translation>Diese Liste ist zu lang, um sie hier zu bearbeiten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Change its file, and import it again.</source>
      <translation>Ändere die Datei und importiere sie erneut.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>{reason} The file has been kept as it is.</source>
      <translation>{reason} Die Datei bleibt unverändert.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>No words yet. Type one above.</source>
      <translation>Noch keine Wörter. Tipp oben eines ein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>{word} is already here.</source>
      <translation>{word} ist schon da.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Removed {word}.</source>
      <translation>{word} entfernt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Remove this list for good?</source>
      <translation>Diese Liste endgültig entfernen?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Import a word list</source>
      <translation>Wortliste importieren</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>A list for children, made by a language model. Edit it to keep a copy of your own.</source>
      <translation>Eine Liste für Kinder, von einem Sprachmodell erstellt. Beim Bearbeiten entsteht eine eigene Kopie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Play it now, or choose it for a table when you set up a game.</source>
      <translation>Spiele sie gleich oder wähle sie beim Einrichten eines Spiels aus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>These words are allowed at every table on this computer.</source>
      <translation>Diese Wörter gelten an jedem Tisch dieses Computers.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_list.py" />
      <source>This table’s words</source>
      <translation>Die Wörter dieses Tisches</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>The game cannot start</source>
      <translation>Das Spiel kann nicht starten</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>Relax the rules</source>
      <translation>Regeln lockern</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>The rules rule out some words</source>
      <translation>Die Regeln schließen manche Wörter aus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>These cannot be laid: {words} ({count})</source>
      <translation>Diese können nicht gelegt werden: {words} ({count})</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>Relaxed rules allow words of {count} letters.</source>
      <translation>Gelockerte Regeln erlauben Wörter mit {count} Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>Relaxed rules allow any number of each letter.</source>
      <translation>Gelockerte Regeln erlauben jeden Buchstaben beliebig oft.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>1 word</source>
      <translation>1 Wort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>{count} words</source>
      <translation>{count} Wörter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>{words}, the first {count} shown</source>
      <translation>{words}, die ersten {count} gezeigt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>model-made</source>
      <translation>von KI erstellt</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>{word}, not in the dictionary</source>
      <translation>{word}, nicht im Wörterbuch</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>Line {number}</source>
      <translation>Zeile {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>Skipped</source>
      <translation>Ausgelassen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/language.py" />
      <source>There is no language “{code}”. This release has: {codes}.</source>
      <translation>Die Sprache „{code}“ gibt es nicht. Diese Version hat: {codes}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/columns.py" />
      <source>{path}, line {line}: The words could be in any of the columns {names}.</source>
      <translation>{path}, Zeile {line}: Die Wörter könnten in jeder der Spalten {names} stehen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/columns.py" />
      <source>{path}: The words could be at the start of each line (“{first}”), at its end (“{last}”), or all along it.</source>
      <translation>{path}: Die Wörter könnten am Anfang jeder Zeile stehen („{first}“), an ihrem Ende („{last}“) oder überall darin.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>Under a different heading.</source>
      <translation>Unter einer anderen Überschrift.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>All of column {number} is left out.</source>
      <translation>Spalte {number} wird ganz ausgelassen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>A row of totals.</source>
      <translation>Eine Summenzeile.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>Only the first form of a word is taken.</source>
      <translation>Nur die erste Form eines Wortes wird übernommen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/files.py" />
      <source>{path}: A word list may be at most 20 MB.</source>
      <translation>{path}: Eine Wortliste darf höchstens 20 MB groß sein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/files.py" />
      <source>{path}: This is not a plain text file, nor an xlsx or ods workbook. Copy its words, and paste them into a new list.</source>
      <translation>{path}: Das ist weder eine reine Textdatei noch eine xlsx- oder ods-Mappe. Kopiere die Wörter und füge sie in eine neue Liste ein.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/formats.py" />
      <source>{path}, line {line}: A quote in this row is not closed where its cell ends.</source>
      <translation>{path}, Zeile {line}: Ein Anführungszeichen in dieser Zeile wird am Ende seiner Zelle nicht geschlossen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/formats.py" />
      <source>An abbreviation.</source>
      <translation>Eine Abkürzung.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/json_rows.py" />
      <source>{path}: This looks like JSON, but it has a mistake in it.</source>
      <translation>{path}: Das sieht nach JSON aus, enthält aber einen Fehler.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>A title or a heading.</source>
      <translation>Ein Titel oder eine Überschrift.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>A comment.</source>
      <translation>Ein Kommentar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>No word to take here.</source>
      <translation>Hier ist kein Wort zu übernehmen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>Part of a sentence or a meaning.</source>
      <translation>Teil eines Satzes oder einer Bedeutung.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/workbook.py" />
      <source>{path}: The words could be on any of the sheets {names}.</source>
      <translation>{path}: Die Wörter könnten auf jedem der Blätter {names} stehen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/workbook.py" />
      <source>{path}: This workbook is too large once unpacked. Save the list as CSV.</source>
      <translation>{path}: Diese Arbeitsmappe ist entpackt zu groß. Speichere die Liste als CSV.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/meanings.py" />
      <source>{path} is damaged. Install the game again.</source>
      <translation>{path} ist beschädigt. Installiere das Spiel neu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>Not in this table’s word list.</source>
      <translation>Nicht in der Wortliste dieses Tisches.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>Not in the dictionary.</source>
      <translation>Nicht im Wörterbuch.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>Lay one word, with no spaces.</source>
      <translation>Leg ein einzelnes Wort, ohne Leerzeichen.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>A word may not have a hyphen or an apostrophe.</source>
      <translation>Bindestrich und Apostroph sind nicht erlaubt.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/vocabulary.py" />
      <source>{path} does not match its dictionary. Install the game again.</source>
      <translation>{path} passt nicht zum Wörterbuch. Installiere das Spiel neu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>Already in the list.</source>
      <translation>Schon in der Liste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>{path}: That column has no words.</source>
      <translation>{path}: Diese Spalte enthält keine Wörter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>{path}: No words found. Put one on each line, or separate them with commas.</source>
      <translation>{path}: Keine Wörter gefunden. Schreib eines pro Zeile oder trenne sie mit Kommas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>More than one word.</source>
      <translation>Mehr als ein Wort.</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Pick a letter</source>
      <translation>Wähle einen Buchstaben</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Ask {name} for a blank</source>
      <translation>{name} nach Blanko fragen</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Ask {name} for {letter}</source>
      <translation>{name} nach {letter} fragen</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Hints left: {count}</source>
      <translation>Übrige Tipps: {count}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Ask {name}</source>
      <translation>{name} fragen</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/keys.js" />
      <source>Letters</source>
      <translation>Buchstaben</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/match.js" />
      <source>Totals</source>
      <translation>Gesamtstand</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/rack.js" />
      <source>{cards}. Pencilled in: {notes}</source>
      <translation>{cards}. Deine Notizen: {notes}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/read-aloud.js" />
      <source>Read aloud</source>
      <translation>Vorlesen</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/seats.js" />
      <source>Change the seat of {name}</source>
      <translation>Platz von {name} ändern</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/trouble.js" />
      <source>That may not have reached the host. Please try again.</source>
      <translation>Das ist vielleicht nicht beim Gastgeber angekommen. Bitte versuch es noch einmal.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/choosing.js" />
      <source>Tap the card to turn it up</source>
      <translation>Tippe auf die Karte, um sie aufzudecken</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/choosing.js" />
      <source>Always choose for me</source>
      <translation>Immer für mich wählen</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/guessing.js" />
      <source>Fill in the hidden cards, up to the word’s last letter.</source>
      <translation>Ergänze die verdeckten Karten bis zum letzten Buchstaben.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/laying.js" />
      <source>Only you can see it.</source>
      <translation>Nur du siehst es.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/laying.js" />
      <source>Suggest</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/laying.js" />
      <source>The rack is full, so there are fewer blanks now.</source>
      <translation>Die Leiste ist voll, darum sind es jetzt weniger Blankos.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/lobby.js" />
      <source>Change my animal</source>
      <translation>Tier wechseln</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>Pencil in what you think</source>
      <translation>Trag ein, was du vermutest</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>Card {number}: {card}</source>
      <translation>Karte {number}: {card}</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>The card before</source>
      <translation>Die Karte davor</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>The next card</source>
      <translation>Die nächste Karte</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/picking.js" />
      <source>Tap a picture</source>
      <translation>Tippe auf ein Bild</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/picking.js" />
      <source>Pictures</source>
      <translation>Bilder</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/race.js" />
      <source>Pick the blank</source>
      <translation>Blanko wählen</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/table.js" />
      <source>Tap a rack to pencil in letters.</source>
      <translation>Tippe auf eine Leiste, um Buchstaben zu notieren.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/table.js" />
      <source>hold to peek</source>
      <translation>zum Spicken halten</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/table.js" />
      <source>Pencil into the rack of {name}</source>
      <translation>Buchstaben bei {name} notieren</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/waiting.js" />
      <source>Play here</source>
      <translation>Hier spielen</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/waiting.js" />
      <source>Your seat is open in another tab.</source>
      <translation>Dein Platz ist in einem anderen Tab geöffnet.</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/chat.js" />
      <source>Send</source>
      <translation>Senden</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/menu.js" />
      <source>Unread in the chat: {count}</source>
      <translation>Ungelesen im Chat: {count}</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/menu.js" />
      <source>Chat, moves and seats</source>
      <translation>Chat, Züge und Plätze</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/menu.js" />
      <source>To keep your seat, just put the phone away.</source>
      <translation>Um deinen Platz zu behalten, leg das Handy einfach weg.</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/rules.js" />
      <source>All the rules</source>
      <translation>Alle Regeln</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/word-list.js" />
      <source>Type a word’s first letters to see others.</source>
      <translation>Tippe die ersten Buchstaben eines Worts, um andere zu sehen.</translation>
    </message>
  </context>
</TS>
