<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>probe</name>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Hedgehog</source>
      <translation>Erizo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Asks for letters in the order of the alphabet.</source>
      <translation>Pide las letras por orden alfabético.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I know my ABC!</source>
      <translation>¡Me sé el abecedario!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>My prickles are tingling!</source>
      <translation>¡Me hacen cosquillas las púas!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I might curl up for a moment.</source>
      <translation>Voy a hacerme bolita un momento.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Rabbit</source>
      <translation>Conejo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Buzzes too soon, and often pays for it.</source>
      <translation>Pulsa demasiado pronto, y a menudo lo paga.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Ready, steady, hop!</source>
      <translation>Preparados, listos, ¡a saltar!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I could jump for joy!</source>
      <translation>¡Salto de alegría!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Oh, my ears and whiskers!</source>
      <translation>¡Por mis orejas y mis bigotes!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Turtle</source>
      <translation>Tortuga</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Hides long words, which leave you time to buzz.</source>
      <translation>Esconde palabras largas, que te dan tiempo para pulsar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Let’s take our time.</source>
      <translation>Vamos con calma.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Slow and steady does it.</source>
      <translation>Sin prisa, pero sin pausa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Never mind. I’ll get there.</source>
      <translation>No pasa nada. Ya llegaré.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Koala</source>
      <translation>Koala</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Tries the vowels first, so hide a word with few.</source>
      <translation>Prueba primero las vocales: esconde una palabra con pocas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I’m awake! Shall we play?</source>
      <translation>¡Ya me he despertado! ¿Jugamos?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>That was worth waking up for.</source>
      <translation>Ha valido la pena despertarse.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I must have nodded off.</source>
      <translation>Habré dado una cabezada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Penguin</source>
      <translation>Pingüino</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Dresses a word with a blank at each end.</source>
      <translation>Viste su palabra con un blanco en cada extremo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I dressed up for this game.</source>
      <translation>Me he puesto el frac para esta partida.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Smooth as ice!</source>
      <translation>¡Suave como el hielo!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Whoops, I slipped.</source>
      <translation>Uy, me he resbalado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Monkey</source>
      <translation>Mono</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Loves double letters, so ask for the same one again.</source>
      <translation>Adora las letras dobles: vuelve a pedir la misma.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Time for some monkey business!</source>
      <translation>¡Hora de hacer monerías!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Top banana!</source>
      <translation>¡Qué monada!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Who left that banana skin there?</source>
      <translation>¿Quién ha dejado ahí esa piel de plátano?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Cat</source>
      <translation>Gata</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Cannot resist asking for a blank, so hide none.</source>
      <translation>No se resiste a pedir un blanco: no escondas ninguno.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I’m curious already.</source>
      <translation>Ya me pica la curiosidad.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>That makes me purr.</source>
      <translation>Esto me hace ronronear.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I meant to do that.</source>
      <translation>Lo he hecho a propósito.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Tiger</source>
      <translation>Tigre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Hides words with a J, Q, X or Z.</source>
      <translation>Esconde palabras con J, Q, X o Z.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Let the hunt begin!</source>
      <translation>¡Que empiece la caza!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>That’s how I earn my stripes.</source>
      <translation>Así me gano las rayas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Grr! It got away.</source>
      <translation>¡Grr! Se me ha escapado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Octopus</source>
      <translation>Pulpo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Lays eight cards: first the word, and then blanks.</source>
      <translation>Pone ocho cartas: primero la palabra y luego blancos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>All eight arms are ready.</source>
      <translation>Tengo listos los ocho brazos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>High eight!</source>
      <translation>¡Choca esos ocho!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I’ve tied myself in knots.</source>
      <translation>Me he hecho un nudo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Dragon</source>
      <translation>Dragón</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Learns your habits, and hoards short, awkward words.</source>
      <translation>Aprende tus costumbres y atesora palabras cortas y difíciles.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Welcome to my lair.</source>
      <translation>Te doy la bienvenida a mi guarida.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Another jewel for my hoard.</source>
      <translation>Otra joya para mi tesoro.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>All smoke and no fire.</source>
      <translation>Mucho humo y poco fuego.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The disk is full</source>
      <translation>El disco está lleno</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>Permission is denied</source>
      <translation>El acceso no está permitido</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The disk is read-only</source>
      <translation>El disco es de solo lectura</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>There is no such file or folder</source>
      <translation>No existe ese archivo o carpeta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>This is a folder, not a file</source>
      <translation>Es una carpeta, no un archivo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>A file is in the place of a folder</source>
      <translation>Hay un archivo en el lugar de una carpeta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The name is too long</source>
      <translation>El nombre es demasiado largo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The file is too large for this disk</source>
      <translation>El archivo es demasiado grande para este disco</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>Another program is using the file</source>
      <translation>Otro programa está usando el archivo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>Too many files are open</source>
      <translation>Hay demasiados archivos abiertos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The disk is faulty or disconnected</source>
      <translation>El disco está averiado o desconectado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The system reports “{detail}”</source>
      <translation>El sistema indica «{detail}»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>{path}: {cause}.</source>
      <translation>{path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>A game takes {fewest} to {most} players, not {count}.</source>
      <translation>Una partida es para entre {fewest} y {most} jugadores, no {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>The double game is for two players only.</source>
      <translation>La partida doble es solo para dos jugadores.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>There is no player {player} to be a junior.</source>
      <translation>No hay ningún jugador {player} que pueda ser júnior.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>The deck “{name}” needs a newer release of Probe Desktop.</source>
      <translation>El mazo «{name}» necesita una versión más reciente de Probe Desktop.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only two {letter} cards.</source>
      <translation>Un mazo solo tiene dos cartas {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only three {letter} cards.</source>
      <translation>Un mazo solo tiene tres cartas {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only four {letter} cards.</source>
      <translation>Un mazo solo tiene cuatro cartas {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only five {letter} cards.</source>
      <translation>Un mazo solo tiene cinco cartas {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>There is no card for “{letter}”.</source>
      <translation>No hay carta para «{letter}».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A word needs at least {count} letters.</source>
      <translation>Hacen falta al menos {count} letras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A rack holds only {count} cards.</source>
      <translation>En un atril solo caben {count} cartas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>Blanks go before or after the word, never inside it.</source>
      <translation>Los blancos van antes o después de la palabra, nunca dentro.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>Too many blanks: this game allows {count}.</source>
      <translation>Demasiados blancos: el máximo es {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Not every word has been laid yet.</source>
      <translation>Aún no se han colocado todas las palabras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is waiting for player {player} to draw an activity card.</source>
      <translation>La partida espera a que el jugador {player} robe una carta de acción.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is waiting for player {player} to ask.</source>
      <translation>La partida espera a que el jugador {player} pregunte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is waiting for player {player} to turn up a card.</source>
      <translation>La partida espera a que el jugador {player} destape una carta.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is over.</source>
      <translation>La partida ha terminado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Player {player} has no rack left to lay.</source>
      <translation>Al jugador {player} no le queda ningún atril por llenar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>This game is played without activity cards.</source>
      <translation>Esta partida se juega sin cartas de acción.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>There is no activity card “{card}”.</source>
      <translation>No existe la carta de acción «{card}».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>No “{card}” card is left in the deck.</source>
      <translation>No queda ninguna carta «{card}» en el mazo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>“{card}” is not a card.</source>
      <translation>«{card}» no es una carta.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Slot {slot} of rack {rack} does not hide a card that may be turned up now.</source>
      <translation>La casilla {slot} del atril {rack} no oculta una carta que se pueda destapar ahora.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>This game is played without interrupts.</source>
      <translation>Esta partida se juega sin interrupciones.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>In this game a player may not interrupt in their own turn.</source>
      <translation>En esta partida no se puede interrumpir en el propio turno.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>There is no rack {rack}.</source>
      <translation>No existe el atril {rack}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Only a rack with {count} or more hidden cards can be interrupted.</source>
      <translation>Solo se puede interrumpir un atril con {count} o más cartas ocultas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>An interrupt names 1 to {count} cards.</source>
      <translation>Una interrupción nombra de 1 a {count} cartas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The target must be an opponent.</source>
      <translation>El objetivo debe ser un rival.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Player {player} has no hidden card.</source>
      <translation>El jugador {player} no tiene cartas ocultas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>There is no player {player}.</source>
      <translation>No existe el jugador {player}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/addresses.py" />
      <source>“{text}” is not an address. One looks like 192.168.1.20:{port}.</source>
      <translation>«{text}» no es una dirección. Una dirección es así: 192.168.1.20:{port}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/addresses.py" />
      <source>Cannot bind to “{address}”: that is not an IPv4 address.</source>
      <translation>No se puede usar «{address}»: no es una dirección IPv4.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/host_file.py" />
      <source>{path}: A newer release of Probe Desktop is needed.</source>
      <translation>{path}: Hace falta una versión más reciente de Probe Desktop.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/host_file.py" />
      <source>{path} cannot be read ({cause}). Move it away to finish the game at this screen.</source>
      <translation>No se puede leer {path} ({cause}). Muévelo a otro sitio para terminar la partida en esta pantalla.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/server.py" />
      <source>this machine</source>
      <translation>este equipo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/server.py" />
      <source>Cannot listen on {place}: {cause}.</source>
      <translation>No se pueden aceptar conexiones en {place}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/phrases.py" />
      <source>{first} and {last}</source>
      <translation>{first} y {last}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Fox</source>
      <translation>Zorro</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Owl</source>
      <translation>Búho</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Frog</source>
      <translation>Rana</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Lion</source>
      <translation>León</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Dog</source>
      <translation>Perro</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Squirrel</source>
      <translation>Ardilla</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Otter</source>
      <translation>Nutria</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Bear</source>
      <translation>Oso</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Mouse</source>
      <translation>Ratón</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Hamster</source>
      <translation>Hámster</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Wolf</source>
      <translation>Lobo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Unicorn</source>
      <translation>Unicornio</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Horse</source>
      <translation>Caballo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Zebra</source>
      <translation>Cebra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Giraffe</source>
      <translation>Jirafa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Raccoon</source>
      <translation>Mapache</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Peacock</source>
      <translation>Pavo real</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Duck</source>
      <translation>Pato</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Parrot</source>
      <translation>Loro</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Flamingo</source>
      <translation>Flamenco</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Whale</source>
      <translation>Ballena</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Dolphin</source>
      <translation>Delfín</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Shark</source>
      <translation>Tiburón</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Crab</source>
      <translation>Cangrejo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Bee</source>
      <translation>Abeja</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Butterfly</source>
      <translation>Mariposa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Seal</source>
      <translation>Foca</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Elephant</source>
      <translation>Elefante</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Dinosaur</source>
      <translation>Dinosaurio</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Applause</source>
      <translation>Aplausos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Laughter</source>
      <translation>Risa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Surprise</source>
      <translation>Sorpresa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Puzzlement</source>
      <translation>Duda</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/codes.py" />
      <source>That code is not right. Check each letter and digit.</source>
      <translation>Ese código no es correcto. Revisa cada letra y cada cifra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/codes.py" />
      <source>That rack is in a language that this copy of Probe lacks.</source>
      <translation>Ese atril está en un idioma que tu Probe no tiene.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/daily.py" />
      <source>{name} has no words for puzzles.</source>
      <translation>{name} no tiene palabras para este juego.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/in_play.py" />
      <source>{reason} The file is kept as {path}.</source>
      <translation>{reason} El archivo se conserva como {path}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>The race is over.</source>
      <translation>La carrera ha terminado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>A race takes at most {count} racers.</source>
      <translation>En una carrera caben como mucho {count} participantes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>The word in play must be revealed first.</source>
      <translation>Primero hay que desvelar la palabra en juego.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>No word is in play.</source>
      <translation>No hay ninguna palabra en juego.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>This word has had its last beat.</source>
      <translation>Esta palabra ya tuvo su último turno.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>There is no such racer.</source>
      <translation>Ese participante no existe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>That racer has already spelled this word.</source>
      <translation>Ese participante ya ha escrito esta palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>A racer may pick once and spell once in a beat.</source>
      <translation>En cada turno se puede elegir una vez y escribir una vez.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>That card cannot be picked now.</source>
      <translation>Ahora no se puede elegir esa carta.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>A spelling is 1 to {count} letters, with no blanks.</source>
      <translation>Una respuesta tiene de 1 a {count} letras, sin blancos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>It is not JSON in UTF-8</source>
      <translation>No es JSON en UTF-8</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” is missing</source>
      <translation>Falta «{field}»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>It is not a JSON object</source>
      <translation>No es un objeto JSON</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be at most {limit}</source>
      <translation>«{field}» debe ser como máximo {limit}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be at least {limit}</source>
      <translation>«{field}» debe ser como mínimo {limit}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be a whole number</source>
      <translation>«{field}» debe ser un número entero</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be text</source>
      <translation>«{field}» debe ser un texto</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be true or false</source>
      <translation>«{field}» debe ser true o false</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” has a value that is not allowed</source>
      <translation>«{field}» tiene un valor no permitido</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/header.py" />
      <source>These word lists are too long for one table. Choose fewer.</source>
      <translation>Estas listas son demasiado largas para una mesa. Elige menos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/history.py" />
      <source>{path}: This record stops before the end of its game.</source>
      <translation>{path}: Este registro se corta antes del final de la partida.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This last line is half-written, and was left out.</source>
      <translation>Esta última línea está a medio escribir y se ha omitido.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This line is not a JSON object in UTF-8.</source>
      <translation>Esta línea no es un objeto JSON en UTF-8.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{cause}.</source>
      <translation>{cause}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{path}: The file is empty. This is not a Probe game record.</source>
      <translation>{path}: El archivo está vacío. No es un registro de partida de Probe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{path}: A game record may be at most 5 MiB.</source>
      <translation>{path}: El archivo de una partida puede ocupar 5 MiB como máximo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This is not a Probe game record. It should start with a header, in UTF-8 JSON on one line.</source>
      <translation>No es un registro de partida de Probe. Debería empezar con una cabecera, en JSON UTF-8 y en una línea.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>The header needs a “version”, a whole number from 1.</source>
      <translation>La cabecera necesita una «version», un número entero a partir de 1.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This record has format version {version}. A newer release of Probe Desktop is needed.</source>
      <translation>Este registro tiene la versión de formato {version}. Hace falta una versión más reciente de Probe Desktop.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>Unknown move “{name}”. {reason}</source>
      <translation>Jugada desconocida: «{name}». {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{path}, line {number}: {reason}</source>
      <translation>{path}, línea {number}: {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>A number on this line is too large.</source>
      <translation>Un número de esta línea es demasiado grande.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>It should be written “{name}”.</source>
      <translation>Debe escribirse «{name}».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>Unless it is misspelt, a newer release of Probe Desktop is needed.</source>
      <translation>Si no es una errata, hace falta una versión más reciente de Probe Desktop.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>It should be one of: {names}.</source>
      <translation>Las opciones son: {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/race_record.py" />
      <source>This is the record of a game of Probe, and not of a race.</source>
      <translation>Este archivo contiene una partida de Probe, no una carrera.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/records.py" />
      <source>This is the record of a race, and not of a game of Probe.</source>
      <translation>Este archivo contiene una carrera, no una partida de Probe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/records.py" />
      <source>Unknown rule “{name}”. {reason}</source>
      <translation>Regla desconocida: «{name}». {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/saves.py" />
      <source>This game is open in another window.</source>
      <translation>Esta partida está abierta en otra ventana.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>A list needs a name of 1 to {count} characters.</source>
      <translation>Una lista necesita un nombre de 1 a {count} caracteres.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: The first line of this word list is damaged.</source>
      <translation>{path}: La primera línea de esta lista de palabras está dañada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: A newer release of Probe Desktop is needed to read this word list.</source>
      <translation>{path}: Hace falta una versión más reciente de Probe Desktop para leer esta lista de palabras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: This word list is cut short: it has {found} of {count} words.</source>
      <translation>{path}: Esta lista de palabras está incompleta. Palabras: {found} de {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: “{word}” cannot be in a word list. {reason}</source>
      <translation>{path}: «{word}» no puede estar en una lista de palabras. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} asks for a letter or a blank.</source>
      <translation>{name} pide una letra o un blanco.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Normal turn</source>
      <translation>Turno normal</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Extra turn</source>
      <translation>Turno extra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} gets another turn after this one.</source>
      <translation>{name} tiene otro turno después de este.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{owner} must turn up a card, and {name} gets its points.</source>
      <translation>{owner} debe destapar una carta, y {name} se lleva sus puntos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Card from the left</source>
      <translation>Carta de la izquierda</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Card from the right</source>
      <translation>Carta de la derecha</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>If {name} hides a blank, it must be turned up.</source>
      <translation>Si {name} oculta un blanco, debe destaparlo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Show a blank</source>
      <translation>Enseña un blanco</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>If {name} hears “yes” at the first try, that card counts {count} times.</source>
      <translation>Si {name} oye «sí» a la primera, esa carta cuenta {count} veces.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Times {count}</source>
      <translation>Por {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} gets {points} {points:point|points}.</source>
      <translation>{name} gana {points} {points:punto|puntos}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Bonus</source>
      <translation>Premio</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} loses {points} {points:point|points}.</source>
      <translation>{name} pierde {points} {points:punto|puntos}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Bad luck</source>
      <translation>Mala suerte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{count} activity {count:card is|cards are} left</source>
      <translation>{count:Queda|Quedan} {count} {count:carta|cartas} de acción</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Buzz! Is it {word}?</source>
      <translation>¡Pulso! ¿Es {word}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Any blank?</source>
      <translation>¿Algún blanco?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Any {letter}?</source>
      <translation>¿Alguna {letter}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Yes!</source>
      <translation>¡Sí!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No.</source>
      <translation>No.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>{name} asks {owner} for {card}.</source>
      <translation>{name} pide {card} a {owner}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>{name} guesses that {owner} hides {word}.</source>
      <translation>{name} cree que {owner} oculta {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No blank</source>
      <translation>No hay blanco</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No {letter}</source>
      <translation>No hay {letter}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Wrong!</source>
      <translation>¡Fallo!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No hidden blank</source>
      <translation>Sin blancos ocultos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No hidden card</source>
      <translation>Sin cartas ocultas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>multiplier</source>
      <translation>multiplicador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>last card</source>
      <translation>última carta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>kept hidden</source>
      <translation>sin descubrir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Right!</source>
      <translation>¡Acierto!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Yes! Slot {slot} holds {card}.</source>
      <translation>¡Sí! En la casilla {slot} hay {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>{points} points</source>
      <translation>{points} puntos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>No, I am new here</source>
      <translation>No, acabo de llegar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>The host, or whoever leads, must confirm that the seat is yours.</source>
      <translation>El anfitrión, o quien dirige, debe confirmar que el sitio es tuyo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Yes, I am {name}</source>
      <translation>Sí, soy {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Were you here before?</source>
      <translation>¿Ya estabas en esta mesa?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Yes, give it back</source>
      <translation>Sí, devolvérselo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>No, someone else</source>
      <translation>No, es otra persona</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Someone on a new device asks for the seat of {name}. Is it them?</source>
      <translation>Un dispositivo nuevo pide el sitio de {name}. ¿Es {name}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Sit down</source>
      <translation>Sentarse</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>You are watching.</source>
      <translation>Estás mirando.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>You get a seat in the next game.</source>
      <translation>Tendrás sitio en la próxima partida.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>The table has no seat free.</source>
      <translation>No queda ningún asiento libre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>This device has no ticket for the seat of {name}. The host can give the seat back.</source>
      <translation>Este aparato no tiene el pase del asiento de {name}. El anfitrión puede devolverlo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>The empty seats are kept for {names}.</source>
      <translation>Los asientos vacíos están reservados para {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Turn chat off</source>
      <translation>Desactivar el chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Turn chat on</source>
      <translation>Activar el chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Let newcomers in</source>
      <translation>Dejar entrar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Keep newcomers out</source>
      <translation>No dejar entrar a más</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Let the removed come back</source>
      <translation>Readmitir a los expulsados</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Nobody new can join.</source>
      <translation>Nadie más puede entrar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Anyone on this network can join.</source>
      <translation>Cualquiera en esta red puede entrar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Chat is off.</source>
      <translation>El chat está desactivado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Newcomers and chat…</source>
      <translation>Entradas y chat…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Newcomers and chat</source>
      <translation>Entradas y chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The scores stand, and nobody scores for hidden cards.</source>
      <translation>Los puntos se mantienen, y nadie puntúa por las cartas ocultas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Against the computer, it counts as a loss.</source>
      <translation>Contra el ordenador cuenta como derrota.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The others who are at the table must agree.</source>
      <translation>Los demás que estén en la mesa deben aceptar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>End now and score</source>
      <translation>Terminar y puntuar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>End the game now?</source>
      <translation>¿Terminar la partida ahora?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The host</source>
      <translation>El anfitrión</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Agree</source>
      <translation>De acuerdo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Play on</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>{name} would like to end the game now, and score.</source>
      <translation>{name} quiere terminar la partida ahora y puntuar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>End it anyway</source>
      <translation>Terminar igualmente</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Waiting for {names} to agree to end the game.</source>
      <translation>Para terminar la partida falta la respuesta de {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The game is paused, because nobody has moved for a while.</source>
      <translation>La partida está en pausa porque hace rato que nadie juega.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>{names}: the table could not wait, so the game picked your word. Have a look at it.</source>
      <translation>{names}: la mesa no podía esperar y el juego eligió tu palabra. Mírala.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Pause the game</source>
      <translation>Pausar la partida</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>There is room for {count} more {count:player|players}.</source>
      <translation>{count:Queda|Quedan} {count} {count:sitio|sitios}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Look at the big screen!</source>
      <translation>¡Mira la pantalla grande!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Join the race</source>
      <translation>Unirme a la carrera</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Race</source>
      <translation>Carrera</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{count} {count:word|words}</source>
      <translation>{count} {count:palabra|palabras}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The next round will soon start by itself.</source>
      <translation>La siguiente ronda empezará sola dentro de poco.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The first phone to join leads, and starts the game.</source>
      <translation>El primer teléfono que entre dirige y empieza la partida.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{name} will start the game.</source>
      <translation>{name} empezará la partida.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The game starts when {count} more {count:player has|players have} joined.</source>
      <translation>La partida empieza cuando {count:llegue|lleguen} {count} {count:persona|personas} más.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>You lead this table.</source>
      <translation>Tú diriges esta mesa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>At least one player must be a person.</source>
      <translation>Tiene que jugar al menos una persona.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The computer plays for {names}.</source>
      <translation>El ordenador juega por {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Too few players are left for another game.</source>
      <translation>No quedan bastantes jugadores para otra partida.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{names} {count:is|are} ready.</source>
      <translation>{names} ya {count:puede|pueden} empezar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Waiting for {names}.</source>
      <translation>Esperando a {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The next round starts when the time is up.</source>
      <translation>La próxima ronda empieza cuando acabe el tiempo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Skip</source>
      <translation>Saltar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Start anyway</source>
      <translation>Empezar igualmente</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>You are ready</source>
      <translation>Ya has dicho que sí</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Ready for round {number}</source>
      <translation>A por la ronda {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Round {number}</source>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>New match</source>
      <translation>Nuevo torneo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Rematch</source>
      <translation>Revancha</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Play without them</source>
      <translation>Jugar sin ellas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{names} {count:is|are} away.</source>
      <translation>{names} no {count:está|están}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Not everyone is here</source>
      <translation>Falta alguien</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Let the computer play</source>
      <translation>Que juegue el ordenador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Not ready yet</source>
      <translation>Todavía no</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>End the match</source>
      <translation>Terminar el torneo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>End the match now?</source>
      <translation>¿Terminar el torneo ahora?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The highest total so far wins.</source>
      <translation>Gana el total más alto hasta ahora.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Change seats or rules</source>
      <translation>Cambiar asientos o reglas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/figures.py" />
      <source>a blank</source>
      <translation>un blanco</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/figures.py" />
      <source>“{letter}”</source>
      <translation>la «{letter}»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/figures.py" />
      <source>{name} has {points} {points:point|points}.</source>
      <translation>{name} tiene {points} {points:punto|puntos}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/game.py" />
      <source>Ask {name} for a letter.</source>
      <translation>Pide una letra a {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>Buzz, and guess that {name} hides {word}.</source>
      <translation>Pulsa, y di que {name} oculta {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>The chance that it is right is {percent}%.</source>
      <translation>La probabilidad de acertar es del {percent} %.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>The coach knows no word that fits.</source>
      <translation>El entrenador no conoce ninguna palabra que encaje.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>The chance of a “yes” is {percent}%.</source>
      <translation>Hay un {percent} % de posibilidades de un «sí».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>Try asking {name} for {card}.</source>
      <translation>Pide {card} a {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>Save {card} for later: it is more likely, but you learn less.</source>
      <translation>Deja {card} para luego: es más probable, pero aprendes menos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Junior, with help</source>
      <translation>Júnior, con ayuda</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Pick a secret word</source>
      <translation>Elige una palabra secreta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Pick a glowing letter.</source>
      <translation>Elige una letra que brille.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Now ask!</source>
      <translation>¡Ahora, pregunta!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Which letters are in their word? Pick a glowing one.</source>
      <translation>¿Qué letras tiene su palabra? Elige una que brille.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Yes! You get points, and another go. Pick a glowing letter.</source>
      <translation>¡Sí! Ganas puntos y repites. Elige una letra que brille.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Now press “Ask”.</source>
      <translation>Ahora pulsa el botón para preguntar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Beginner</source>
      <translation>Principiante</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Expert</source>
      <translation>Experto</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Slot {slot}</source>
      <translation>Casilla {slot}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Rack {rack}, slot {slot}</source>
      <translation>Atril {rack}, casilla {slot}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Nobody gets points for it.</source>
      <translation>Nadie gana puntos con ella.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>That includes {points} for the last card.</source>
      <translation>Incluye {points} por la última carta.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>A right guess wins {points} points.</source>
      <translation>Si aciertas, ganas {points} puntos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>A wrong one costs {points}, and backing out is free.</source>
      <translation>Si fallas, pierdes {points}, y desistir es gratis.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>A wrong one costs nothing.</source>
      <translation>Fallar no cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz when play goes on.</source>
      <translation>Podrás pulsar cuando siga el juego.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You guess once this card is up.</source>
      <translation>Adivinas en cuanto se destape esta carta.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Someone else buzzed first.</source>
      <translation>Alguien ha pulsado antes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Know a whole word? Buzz to guess it.</source>
      <translation>¿Sabes una palabra? Pulsa para decirla.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz once all words are hidden.</source>
      <translation>Podrás pulsar cuando todos oculten su palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz again next turn.</source>
      <translation>Podrás pulsar otra vez el próximo turno.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You cannot buzz in your own turn.</source>
      <translation>No puedes pulsar en tu propio turno.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz only while another word hides {count} cards or more.</source>
      <translation>Solo puedes pulsar si otra palabra oculta {count} cartas o más.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>If there is no blank, that costs you nothing.</source>
      <translation>Si no hay blanco, no pierdes nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>If there is no blank, that costs you {points} {points:point|points}.</source>
      <translation>Si no hay blanco, pierdes {points} {points:punto|puntos}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Turn up a marked card: click it, or use the arrows and Enter.</source>
      <translation>Destapa una carta marcada: haz clic, o usa flechas e Intro.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>That was refused before. Press Enter to ask {name} again anyway.</source>
      <translation>Ya dijo que no. Pulsa Intro para insistir a {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Press Enter to ask {name} for {card}.</source>
      <translation>Pulsa Intro para pedir {card} a {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Ask {name} for a letter, or pick another rack.</source>
      <translation>Pide una letra a {name} o elige otro atril.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>It is time to hide a word.</source>
      <translation>Es hora de ocultar una palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Any one of your cards must be turned up.</source>
      <translation>Debes destapar una de tus cartas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>You hide {card}, and must turn one up.</source>
      <translation>Ocultas {card}, y debes destapar una carta así.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Want to guess a word next? F2 buzzes now.</source>
      <translation>¿Quieres adivinar una palabra después? Pulsa ya con F2.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Red team</source>
      <translation>Equipo rojo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Blue team</source>
      <translation>Equipo azul</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Gold team</source>
      <translation>Equipo dorado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Purple team</source>
      <translation>Equipo morado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Green team</source>
      <translation>Equipo verde</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Pink team</source>
      <translation>Equipo rosa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The race is paused.</source>
      <translation>La carrera está en pausa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Pick letters to uncover the word. Spell it first for the most points.</source>
      <translation>Elige letras para descubrir la palabra. Cuanto antes la escribas, más puntos ganas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>In each beat you may pick one letter and try one spelling. A mistake costs nothing.</source>
      <translation>En cada turno puedes elegir una letra y probar una palabra. Fallar no cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The right letter that most people picked is turned up for everyone.</source>
      <translation>La letra correcta más elegida se descubre para todos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Word {number} of {count}</source>
      <translation>Palabra {number} de {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You scored {points} {points:point|points}.</source>
      <translation>Has conseguido {points} {points:punto|puntos}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The word was {word}.</source>
      <translation>La palabra era {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You won {points} {points:point|points} with it.</source>
      <translation>Te ha dado {points} {points:punto|puntos}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Get ready to race!</source>
      <translation>¡Preparados, listos…!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You know that it has {cards}.</source>
      <translation>Sabes que tiene {cards}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>What is the word?</source>
      <translation>¿Qué palabra es?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Last beat!</source>
      <translation>¡Último turno!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Spell it for {points}</source>
      <translation>Escribirla por {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Not in it: {cards}</source>
      <translation>No tiene: {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Waiting for the racers to come back</source>
      <translation>Esperando a los participantes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{count} of {total} {count:has|have} picked</source>
      <translation>{count} de {total} {count:ha|han} elegido</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Got it · now worth {points}</source>
      <translation>Acertada · aún vale {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Spell it now for {points}</source>
      <translation>Escríbela ya por {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{count} teams share the win!</source>
      <translation>¡{count} equipos comparten la victoria!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{name} wins!</source>
      <translation>¡Gana {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{count} racers share the win!</source>
      <translation>¡{count} participantes comparten la victoria!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You got it! {points}</source>
      <translation>¡Has acertado! {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Wait for the next beat.</source>
      <translation>Espera al siguiente turno.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You can still pick a letter.</source>
      <translation>Aún puedes elegir una letra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Last chance to spell it!</source>
      <translation>¡Última ocasión para escribirla!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Know the word? Spell it!</source>
      <translation>¿Sabes la palabra? ¡Escríbela!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Pick a letter, or spell it</source>
      <translation>Elige una letra o escribe la palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Cheer the others on.</source>
      <translation>Anima a los demás.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>It is not {word}. That costs nothing.</source>
      <translation>No es {word}. No pierdes nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You picked {card}.</source>
      <translation>Has elegido {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Your pick, {card}, is in it: {points}</source>
      <translation>Tu elección, {card}, está: {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Your pick, {card}, is not in it.</source>
      <translation>Tu elección, {card}, no está.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The room found {card}.</source>
      <translation>La sala ha encontrado {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{card} is struck out.</source>
      <translation>Se tacha {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>You</source>
      <translation>Tú</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>{count} {count:racer is|racers are} in.</source>
      <translation>Hay {count} {count:participante|participantes}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Scan the code to race.</source>
      <translation>Escanea el código para participar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>The race starts once everyone is here.</source>
      <translation>La carrera empieza cuando estén todos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Race again</source>
      <translation>Otra carrera</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>More time</source>
      <translation>Más tiempo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Skip this word</source>
      <translation>Saltar la palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Go on</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>End the race</source>
      <translation>Terminar la carrera</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>End the race now?</source>
      <translation>¿Terminar ya la carrera?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Computer</source>
      <translation>Ordenador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Away</source>
      <translation>Ausente</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Leads the table</source>
      <translation>Dirige la mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The game has moved on.</source>
      <translation>La partida ya ha avanzado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The game is paused.</source>
      <translation>La partida está en pausa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The host’s dictionary does not have that word.</source>
      <translation>Esa palabra no está en el diccionario del anfitrión.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The rules do not allow that move now.</source>
      <translation>Las reglas no permiten esa jugada ahora.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Wait for the next turn to try that rack again.</source>
      <translation>Espera al próximo turno para volver a probar ese atril.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Buzz before you guess a word.</source>
      <translation>Pulsa antes de adivinar una palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>There is no word that you may guess now.</source>
      <translation>Ahora no hay ninguna palabra que puedas adivinar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>That move is not yours to make.</source>
      <translation>Esa jugada no te corresponde.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Only the host can do that.</source>
      <translation>Solo el anfitrión puede hacer eso.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Wait for the next turn to propose that again.</source>
      <translation>Espera al próximo turno para volver a proponerlo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The game has not begun.</source>
      <translation>La partida no ha empezado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>That was too fast. Try again.</source>
      <translation>Demasiado rápido. Inténtalo de nuevo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>This table’s word list does not suit that.</source>
      <translation>La lista de palabras de esta mesa no sirve para eso.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>You have no hint left.</source>
      <translation>No te quedan pistas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>That advice is not on offer now.</source>
      <translation>Ese consejo no está disponible ahora.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The host did not understand that.</source>
      <translation>El anfitrión no lo ha entendido.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The host says: {reason}</source>
      <translation>El anfitrión dice: {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Well spotted, {name}!</source>
      <translation>¡Bien visto, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>How did you see that, {name}?</source>
      <translation>¿Cómo lo has visto, {name}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>What a buzz, {name}!</source>
      <translation>¡Qué acierto, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>That was a brave try, {name}.</source>
      <translation>Ha sido un intento valiente, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>I like your daring, {name}.</source>
      <translation>Me gusta tu audacia, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You’re on a roll, {name}!</source>
      <translation>¡Estás en racha, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>One after another, {name}!</source>
      <translation>¡Una tras otra, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>There’s no stopping you, {name}!</source>
      <translation>¡No hay quien te pare, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You’re making me think, {name}.</source>
      <translation>Me estás haciendo pensar, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>What have you hidden there, {name}?</source>
      <translation>¿Qué has escondido ahí, {name}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You chose your word well, {name}.</source>
      <translation>Has elegido bien tu palabra, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Nicely finished, {name}!</source>
      <translation>¡Buen remate, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Down to the last card. Bravo, {name}!</source>
      <translation>Hasta la última carta. ¡Bravo, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You made that card count, {name}!</source>
      <translation>¡Qué bien has aprovechado esa carta, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Just the moment for a “yes”, {name}!</source>
      <translation>¡Un «sí» en el mejor momento, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Well played, {name}!</source>
      <translation>¡Bien jugado, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You earned that win, {name}.</source>
      <translation>Te has ganado la victoria, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Hats off to you, {name}!</source>
      <translation>¡Me quito el sombrero, {name}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>This one is yours, {name}. Congratulations!</source>
      <translation>Esta es tuya, {name}. ¡Enhorabuena!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Thank you for the game!</source>
      <translation>¡Gracias por la partida!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>That was fun. Shall we play again?</source>
      <translation>Ha sido divertido. ¿Jugamos otra?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>I enjoyed that. Come back soon!</source>
      <translation>Lo he pasado bien. ¡Vuelve pronto!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>It’s a pleasure to play with you.</source>
      <translation>Es un placer jugar contigo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Cards found</source>
      <translation>Cartas halladas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Multipliers</source>
      <translation>Multiplicadores</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Last cards</source>
      <translation>Últimas cartas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Right buzzes</source>
      <translation>Pulsador: aciertos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Kept hidden</source>
      <translation>Sin descubrir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Activity cards</source>
      <translation>Cartas de acción</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Wrong blanks</source>
      <translation>Blancos fallados</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Wrong buzzes</source>
      <translation>Pulsador: fallos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Insisted on: not in the dictionary</source>
      <translation>Impuesta: no está en el diccionario</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>You win!</source>
      <translation>¡Has ganado!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>The yellow cards were never found.</source>
      <translation>Nadie encontró las cartas amarillas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{count} {count:win|wins}</source>
      <translation>{count} {count:victoria|victorias}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{name} hid it, and it drew {count} {count:miss|misses}.</source>
      <translation>La ocultó {name}, y provocó {count} {count:fallo|fallos}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Toughest word</source>
      <translation>La palabra más difícil</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{name} guessed it, for {points} points.</source>
      <translation>La adivinó {name}, por {points} puntos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Best buzz</source>
      <translation>Mejor acierto</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Round {number} of {count}</source>
      <translation>Ronda {number} de {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{names} are the champions!</source>
      <translation>¡{names} ganan el torneo!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{name} is the champion!</source>
      <translation>¡{name} gana el torneo!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Classic</source>
      <translation>Clásico</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>As it came in the box, which stops at four players.</source>
      <translation>Como venía en la caja, que llega hasta cuatro jugadores.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Family</source>
      <translation>Familiar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Short words, any letters, and no penalty for a blank.</source>
      <translation>Palabras cortas, cualquier letra y blancos sin castigo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Strict</source>
      <translation>Estricto</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No notes, and no buzzing in your own turn.</source>
      <translation>Sin notas, y sin pulsar en tu propio turno.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Skill</source>
      <translation>Ingenio</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No activity cards, so no luck of the draw.</source>
      <translation>Sin cartas de acción, así que sin azar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>As in the later edition, a word may use any letters.</source>
      <translation>Como en la edición posterior, vale cualquier letra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>For a young child: pictures to hide, glowing keys, no penalties and no timer</source>
      <translation>Para peques: dibujos que esconder, teclas que brillan, sin penalizaciones ni reloj</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>House rules</source>
      <translation>Reglas de la casa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{seconds} s a move</source>
      <translation>{seconds} s por jugada</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Two racks each (two players)</source>
      <translation>Dos atriles (dos jugadores)</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No activity cards</source>
      <translation>Sin cartas de acción</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No buzzing</source>
      <translation>Sin pulsador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No notes</source>
      <translation>Sin notas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{fewest} letters or more, up to {blanks} {blanks:blank|blanks}</source>
      <translation>{fewest} letras o más, hasta {blanks} {blanks:blanco|blancos}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Off</source>
      <translation>No</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Kind of game</source>
      <translation>Tipo de partida</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Language of play</source>
      <translation>Idioma de juego</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Rounds in the match</source>
      <translation>Rondas del torneo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Time for a move</source>
      <translation>Tiempo por jugada</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>+ Computer</source>
      <translation>+ Ordenador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>From the gentlest to the strongest</source>
      <translation>Del más suave al más fuerte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Rules…</source>
      <translation>Reglas…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Language of play: {language}</source>
      <translation>Idioma de juego: {language}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>A language that this release lacks</source>
      <translation>Un idioma que falta en esta versión</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{count} {count:round|rounds}</source>
      <translation>{count} {count:ronda|rondas}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>And the scores are…</source>
      <translation>Y los puntos son…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>“{name}, any {letter}?”</source>
      <translation>«{name}, ¿alguna {letter}?»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>“{name}, any blank?”</source>
      <translation>«{name}, ¿algún blanco?»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>“{name}, is it {word}?”</source>
      <translation>«{name}, ¿es {word}?»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} buzzed!</source>
      <translation>¡{name} ha pulsado!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} is turning up a card.</source>
      <translation>{name} destapa una carta.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} got it!</source>
      <translation>¡{name} ha acertado!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} found the last card!</source>
      <translation>¡{name} encuentra la última carta!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name}’s word</source>
      <translation>La palabra de {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} takes the lead!</source>
      <translation>¡{name} se pone en cabeza!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} draws a card</source>
      <translation>{name} roba una carta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>The last turns!</source>
      <translation>¡Los últimos turnos!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>What was {name} hiding?</source>
      <translation>¿Qué escondía {name}?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>Tried before: {cards}</source>
      <translation>Ya probadas: {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>The totals after round {number} of {count}</source>
      <translation>Los totales tras la ronda {number} de {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>The computer plays</source>
      <translation>Juega el ordenador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Open seat</source>
      <translation>Asiento libre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Watching</source>
      <translation>Mirando</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Take my seat back</source>
      <translation>Recuperar mi asiento</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Waiting for {names} to come back.</source>
      <translation>Esperando el regreso de {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Waiting for someone to take the open seat.</source>
      <translation>Esperando a que alguien ocupe el asiento libre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>{name} has not moved for a while.</source>
      <translation>Hace rato que {name} no juega.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Let the computer make this move</source>
      <translation>Que el ordenador haga esta jugada</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Give the seat back</source>
      <translation>Devolver el asiento</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Give the seat to…</source>
      <translation>Dar el asiento a…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Who gets this seat?</source>
      <translation>¿Quién ocupa este asiento?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>They will see its word.</source>
      <translation>Esa persona verá su palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Has left</source>
      <translation>Se ha ido</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>On a phone, which is asleep</source>
      <translation>En un móvil, ahora en reposo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>On a phone</source>
      <translation>En un móvil</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>At this screen</source>
      <translation>En esta pantalla</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>At the host’s screen</source>
      <translation>Junto al anfitrión</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>For a guest</source>
      <translation>Para un invitado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Guest</source>
      <translation>Invitado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} gets {points} {points:point|points} for that card.</source>
      <translation>{name} gana {points} {points:punto|puntos} por esa carta.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The activity card gives {name} {points} more {points:point|points}.</source>
      <translation>La carta de acción da {points} {points:punto|puntos} más a {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>That was the word’s last card, so {name} gets {points} more {points:point|points}.</source>
      <translation>Era la última carta de la palabra, así que {name} gana {points} {points:punto|puntos} más.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} gets {points} {points:point|points} for that guess.</source>
      <translation>{name} gana {points} {points:punto|puntos} por acertar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} gets {points} {points:point|points} for keeping cards hidden to the end.</source>
      <translation>{name} gana {points} {points:punto|puntos} por mantener cartas ocultas hasta el final.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Asking for a blank in vain costs {name} {points} {points:point|points}.</source>
      <translation>Pedir un blanco en vano le cuesta {points} {points:punto|puntos} a {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>That wrong guess costs {name} {points} {points:point|points}.</source>
      <translation>Ese fallo le cuesta {points} {points:punto|puntos} a {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} buzzed, and then backed out. That costs nothing.</source>
      <translation>{name} pulsó y luego desistió. Eso no cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} buzzed, but ran out of time. That costs nothing.</source>
      <translation>{name} pulsó, pero se le acabó el tiempo. Eso no cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The table could not wait, so the game picked a word for {name}.</source>
      <translation>La mesa no podía esperar, así que el juego eligió una palabra para {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The table could not wait, so the word that {name} had typed was hidden.</source>
      <translation>La mesa no podía esperar, así que se escondió la palabra que {name} había escrito.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} ran out of time, so the game picked the card.</source>
      <translation>A {name} se le acabó el tiempo, así que el juego eligió la carta.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The computer makes this move for {name}.</source>
      <translation>El ordenador hace esta jugada por {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} hid a word under {count} {count:card|cards}.</source>
      <translation>{name} ocultó una palabra bajo {count} {count:carta|cartas}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} takes the extra turn.</source>
      <translation>{name} juega su turno extra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>It is {name}’s turn.</source>
      <translation>Le toca a {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} drew “{card}”.</source>
      <translation>{name} sacó «{card}».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} hides no blank, so nothing is turned up.</source>
      <translation>{name} no oculta ningún blanco, así que no se destapa nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} hides no card, so nothing is turned up.</source>
      <translation>{name} no oculta ninguna carta, así que no se destapa nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} asked {owner} for {card}.</source>
      <translation>{name} pidió {card} a {owner}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} ran out of time, so the turn is over.</source>
      <translation>A {name} se le acabó el tiempo, así que termina su turno.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} buzzed, and guessed that {owner} hides {word}.</source>
      <translation>{name} pulsó y dijo que {owner} oculta {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} turned up {card} in slot {slot}.</source>
      <translation>{name} destapó {card} en la casilla {slot}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} turned up all {count} hidden cards.</source>
      <translation>{name} destapó sus {count} cartas ocultas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Only {name} still hides cards.</source>
      <translation>Solo {name} sigue ocultando cartas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Everyone else gets {count} last turns.</source>
      <translation>Los demás tienen {count} últimos turnos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The table agreed to end the game here.</source>
      <translation>La mesa acordó terminar la partida aquí.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Not everyone agreed to end, so the game goes on.</source>
      <translation>No todos quieren terminar, así que la partida sigue.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{names} share the win!</source>
      <translation>¡{names} comparten la victoria!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Nobody is in the seat of {names}, so the game waits.</source>
      <translation>El sitio de {names} está vacío, así que la partida espera.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Waiting for {names} to hide a word.</source>
      <translation>Esperando la palabra de {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Hiding a word</source>
      <translation>Oculta una palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Turning up a card</source>
      <translation>Destapa una carta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Someone has buzzed.</source>
      <translation>Alguien ha pulsado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{name} buzzed, and is guessing a word.</source>
      <translation>{name} pulsó y está adivinando una palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Guessing a word</source>
      <translation>Adivinando</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Your turn</source>
      <translation>Te toca</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Asking</source>
      <translation>Pregunta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>This question counts {count} times.</source>
      <translation>Esta pregunta cuenta {count} veces.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{count} more {count:turn follows|turns follow} this one.</source>
      <translation>{count:Queda|Quedan} {count} {count:turno|turnos} tras este.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>This is the last turn.</source>
      <translation>Este es el último turno.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{name} asks you for {card}.</source>
      <translation>{name} te pide {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{name} gets the points for it.</source>
      <translation>{name} se lleva sus puntos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Blank cards at either end make a word look longer.</source>
      <translation>Los blancos a los lados hacen que una palabra parezca más larga.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>A blank is an empty card beside a word, to hide its length.</source>
      <translation>Un blanco es una carta vacía junto a la palabra, para ocultar su longitud.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Know a whole word? Buzz at any time, and win {points} extra points.</source>
      <translation>¿Sabes una palabra entera? Pulsa cuando quieras y gana {points} puntos más.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Cards that stay hidden to the end score for their owner.</source>
      <translation>Las cartas que sigan ocultas al final puntúan para su dueño.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>garden</source>
      <translation>camino</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Hide a word</source>
      <translation>Esconde una palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Everyone hides one under their cards.</source>
      <translation>Cada cual esconde una bajo sus cartas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Ask for a letter</source>
      <translation>Pide una letra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>On a “yes”, you win that card’s points and ask again.</source>
      <translation>Si es «sí», ganas los puntos de esa carta y vuelves a pedir.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>A “no” ends your turn</source>
      <translation>Un «no» acaba tu turno</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Then the next player asks.</source>
      <translation>Entonces pide el siguiente.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Know a word? Buzz!</source>
      <translation>¿Sabes una palabra? ¡Pulsa!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>A right guess wins big. The most points win the game.</source>
      <translation>Acertar da muchos puntos. Gana quien tenga más.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Buzz!</source>
      <translation>¡Pulsa!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>That does not fit the cards on the rack.</source>
      <translation>Eso no encaja con las cartas del atril.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>{name} hides no blank.</source>
      <translation>{name}: no hay ningún blanco oculto.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>{name} has said no to “{letter}”.</source>
      <translation>{name}: ya hubo un «no» a la «{letter}».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>That was tried before, and was wrong.</source>
      <translation>Eso ya se probó y era incorrecto.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/evening.py" />
      <source>A game needs at least two players.</source>
      <translation>Hacen falta al menos dos jugadores.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/racing/words.py" />
      <source>This list has no word to race.</source>
      <translation>Esta lista no tiene palabras para una carrera.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/rounds.py" />
      <source>Player {number}</source>
      <translation>Jugador {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/seating.py" />
      <source>The table is full.</source>
      <translation>La mesa está llena.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/board.py" />
      <source>{name}, rack {number}</source>
      <translation>{name}, atril {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Arrows pick the rack</source>
      <translation>Flechas: elegir atril</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Time to guess</source>
      <translation>Tiempo para adivinar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>That’s the word!</source>
      <translation>¡Es esa!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Back out</source>
      <translation>Desistir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>“{typed}” does not fit this rack.</source>
      <translation>«{typed}» no encaja en este atril.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Fill in the hidden cards, blanks too.</source>
      <translation>Completa las cartas ocultas, con los blancos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Type the word.</source>
      <translation>Escribe la palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>The blanks are filled in. Is that your guess?</source>
      <translation>Los blancos ya están puestos. ¿Es tu respuesta?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Guess it anyway?</source>
      <translation>¿Decirla igualmente?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Guess it anyway</source>
      <translation>Decirla igual</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>already refused</source>
      <translation>ya negada</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>glowing</source>
      <translation>brilla</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>Blank</source>
      <translation>Blanco</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>{points} if “no”</source>
      <translation>{points} si «no»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/log_view.py" />
      <source>Moves</source>
      <translation>Jugadas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/meanings.py" />
      <source>Meanings</source>
      <translation>Significados</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/meanings.py" />
      <source>No meaning found.</source>
      <translation>No se ha encontrado su significado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/meanings.py" />
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/panel_art.py" />
      <source>Total {points}</source>
      <translation>Total {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/panel_art.py" />
      <source>Said no to</source>
      <translation>No a</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>empty</source>
      <translation>vacía</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>hidden</source>
      <translation>oculta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>blank</source>
      <translation>blanco</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>slot {slot}, {points} points, {state}</source>
      <translation>casilla {slot}, {points} puntos, {state}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/score_model.py" />
      <source>Junior</source>
      <translation>Júnior</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/score_model.py" />
      <source>Said no to {cards}.</source>
      <translation>No a {cards}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/score_view.py" />
      <source>Scores</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/tray.py" />
      <source>Rack</source>
      <translation>Atril</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>About Probe Desktop</source>
      <translation>Acerca de Probe Desktop</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>Licence</source>
      <translation>Licencia</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>Libraries, fonts and word lists</source>
      <translation>Bibliotecas, fuentes y listas de palabras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>An unofficial version of Probe, the 1964 game by Parker Brothers, and not connected with its publisher. It is made with these libraries, fonts, pictures and word lists.</source>
      <translation>Una versión no oficial de Probe, el juego de Parker Brothers de 1964, sin relación con su editor. Usa estas bibliotecas, fuentes, imágenes y listas de palabras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>Version {version}</source>
      <translation>Versión {version}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/rules.py" />
      <source>How to play</source>
      <translation>Cómo jugar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/rules.py" />
      <source>Take the first lesson</source>
      <translation>Hacer la primera lección</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>Match, rounds: {count}</source>
      <translation>Torneo, rondas: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>With hints, not rated</source>
      <translation>Con pistas, no cuenta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>With hints</source>
      <translation>Con pistas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>Not rated</source>
      <translation>No cuenta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>A record cannot be read</source>
      <translation>No se puede leer una partida</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>Finished games</source>
      <translation>Partidas terminadas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>{file} has been kept as it is.</source>
      <translation>{file} se ha dejado como estaba.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Computer ({level})</source>
      <translation>Ordenador ({level})</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Rating {number}</source>
      <translation>Fuerza {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Won</source>
      <translation>Ganadas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Tied</source>
      <translation>Empates</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Lost</source>
      <translation>Perdidas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Best score</source>
      <translation>Récord</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>1 miss</source>
      <translation>1 fallo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>{count} misses</source>
      <translation>{count} fallos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Toughest words</source>
      <translation>Palabras más difíciles</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/progress.py" />
      <source>{name}’s rating</source>
      <translation>Fuerza de {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Everyday words</source>
      <translation>Palabras corrientes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Races</source>
      <translation>Carreras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Delete</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Back</source>
      <translation>Volver</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Every race that you host is kept here.</source>
      <translation>Aquí se guarda cada carrera que organizas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Delete this race for good?</source>
      <translation>¿Borrar esta carrera para siempre?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>The game was not deleted</source>
      <translation>La partida no se ha borrado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Reading the records</source>
      <translation>Leyendo las partidas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Join with namesakes…</source>
      <translation>Unir a los tocayos…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>History</source>
      <translation>Historial</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>A phone can come back as someone new. Their games would count together.</source>
      <translation>Un teléfono puede volver como alguien nuevo. Sus partidas se contarían juntas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Is every {name} here the same person?</source>
      <translation>¿Cada «{name}» de aquí es la misma persona?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Every game that you finish is kept here.</source>
      <translation>Aquí se guarda cada partida que terminas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Hide rounds</source>
      <translation>Ocultar rondas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Show rounds</source>
      <translation>Ver rondas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Probe games</source>
      <translation>Partidas de Probe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Save the record</source>
      <translation>Guardar la partida</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>The record was not saved</source>
      <translation>La partida no se ha guardado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Saved as {file}</source>
      <translation>Guardada como {file}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Delete this game for good?</source>
      <translation>¿Borrar esta partida para siempre?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>Play</source>
      <translation>Jugar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>Lesson</source>
      <translation>Lección</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>Next: {name}</source>
      <translation>Siguiente: {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>“{words}”</source>
      <translation>«{words}»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Today’s rack</source>
      <translation>Atril del día</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>One word, two minutes</source>
      <translation>Una palabra, dos minutos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Not saved</source>
      <translation>Sin guardar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Cannot be read</source>
      <translation>No se puede leer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Yesterday’s saves your streak</source>
      <translation>El de ayer salva tu racha</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>{count} days in a row</source>
      <translation>{count} días seguidos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Points: {points}</source>
      <translation>Puntos: {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Not finished</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/progress.py" />
      <source>Your rating</source>
      <translation>Tu fuerza</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>Alone</source>
      <translation>A solas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>Against the computer</source>
      <translation>Contra el ordenador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>Together</source>
      <translation>En grupo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>With phones, or at this screen</source>
      <translation>Con teléfonos, o aquí</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>New to Probe? Learn it in three minutes.</source>
      <translation>¿Primera vez con Probe? Apréndelo en tres minutos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>An unofficial version of the 1964 game by Parker Brothers</source>
      <translation>Versión no oficial del juego de Parker Brothers de 1964</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>How will you play?</source>
      <translation>¿Cómo vais a jugar?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>With phones</source>
      <translation>Con teléfonos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>This screen is the stage. Nothing to install.</source>
      <translation>Esta pantalla es el escenario. No hay que instalar nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>All at this computer</source>
      <translation>Todos en este ordenador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>Take turns at one keyboard.</source>
      <translation>Por turnos, con un solo teclado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>Join another table</source>
      <translation>Unirse a otra mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>Someone on this network is the host.</source>
      <translation>Alguien de esta red es el anfitrión.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Yesterday</source>
      <translation>Ayer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Today</source>
      <translation>Hoy</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>{count} days ago</source>
      <translation>Hace {count} días</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>On the network, as {name}</source>
      <translation>En red, como {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>A saved game cannot be read</source>
      <translation>Partida guardada ilegible</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>The file has been kept as it is.</source>
      <translation>El archivo se ha dejado como estaba.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Hosted here</source>
      <translation>Alojada aquí</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Unfinished games</source>
      <translation>Partidas sin terminar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Discard this game for good?</source>
      <translation>¿Descartar esta partida para siempre?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>The game was not discarded</source>
      <translation>La partida no se ha descartado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Check that both computers are on the same network (not a guest Wi-Fi), that the host’s firewall allows Probe, that no VPN is on, and on macOS that Probe has the Local Network permission.</source>
      <translation>Comprueba que ambos ordenadores están en la misma red (no una wifi de invitados), que el cortafuegos del anfitrión permite Probe, que no hay una VPN activa y, en macOS, que Probe tiene el permiso Red local.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>No table answers there.</source>
      <translation>Ahí no responde ninguna mesa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host has closed the table.</source>
      <translation>El anfitrión ha cerrado la mesa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The table is gone. If the host opens a new one, join that.</source>
      <translation>La mesa ya no existe. Si el anfitrión abre otra, únete a ella.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Your seat was given away. To watch, join again with the table’s code.</source>
      <translation>Han cedido tu asiento. Para mirar, vuelve con el código de la mesa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host has removed you from the table.</source>
      <translation>El anfitrión te ha sacado de la mesa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Your seat was taken up from another connection.</source>
      <translation>Tu asiento se ha ocupado desde otra conexión.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>That is not this table’s code.</source>
      <translation>Ese no es el código de esta mesa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Too many wrong codes. Wait a little, and try again.</source>
      <translation>Demasiados códigos erróneos. Espera un poco y reinténtalo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>This table needs another release of Probe Desktop. Update both to the latest.</source>
      <translation>Esta mesa necesita otra versión de Probe Desktop. Actualiza las dos a la más reciente.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>This race is full. It takes 60 racers.</source>
      <translation>Esta carrera está completa. Caben 60 participantes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host has left. The game goes on when they continue it.</source>
      <translation>El anfitrión se ha ido. La partida seguirá cuando la reanude.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>You have left the table</source>
      <translation>Has salido de la mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>This table is closed to newcomers.</source>
      <translation>Esta mesa no admite a nadie más.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Please choose another name.</source>
      <translation>Elige otro nombre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>A name is needed.</source>
      <translation>Hace falta un nombre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host hung up, because too much was sent at once. Join again.</source>
      <translation>El anfitrión ha cortado la conexión porque se envió demasiado a la vez. Vuelve a unirte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The connection was too slow. Try again.</source>
      <translation>La conexión era demasiado lenta. Inténtalo de nuevo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host sent something that makes no sense. Update both to the latest release.</source>
      <translation>El anfitrión ha enviado algo sin sentido. Actualiza ambos a la última versión.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Playing</source>
      <translation>En juego</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Waiting to start</source>
      <translation>A la espera</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Open seats: {count}</source>
      <translation>Asientos libres: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Needs a code</source>
      <translation>Pide código</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Change</source>
      <translation>Cambiar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Or type the address on the host’s screen</source>
      <translation>O escribe la dirección que ve el anfitrión</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Address</source>
      <translation>Dirección</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Tables nearby</source>
      <translation>Mesas cercanas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Watch</source>
      <translation>Mirar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Connect</source>
      <translation>Conectar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Join a table</source>
      <translation>Unirse a mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>That is not an address. One looks like 192.168.1.20:19640.</source>
      <translation>Eso no es una dirección. Ejemplo: 192.168.1.20:19640.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>No table found yet.</source>
      <translation>Aún no hay ninguna mesa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Looking for tables…</source>
      <translation>Buscando mesas…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Join</source>
      <translation>Unirse</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Connecting…</source>
      <translation>Conectando…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>What is the table’s code?</source>
      <translation>¿Cuál es el código de la mesa?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>Leave</source>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>The host is out of reach. You will be reconnected as soon as it is back.</source>
      <translation>No hay conexión con el anfitrión. Se reanudará en cuanto vuelva.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>Leave the table?</source>
      <translation>¿Dejar la mesa?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/controls/options.py" />
      <source>Less: {option}</source>
      <translation>Menos: {option}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/controls/options.py" />
      <source>More: {option}</source>
      <translation>Más: {option}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/key_presses.py" />
      <source>“{letter}” has no card. Switch to a Latin keyboard layout, or click a key.</source>
      <translation>«{letter}» no tiene carta. Cambia a un teclado latino o haz clic en una tecla.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/sheets/message.py" />
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/sheets/message.py" />
      <source>OK</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/pictures.py" />
      <source>Other pictures</source>
      <translation>Otros dibujos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/pictures.py" />
      <source>Type my own</source>
      <translation>Escribir la mía</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/pictures.py" />
      <source>Hide {word}</source>
      <translation>Esconder {word}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Very easy to guess</source>
      <translation>Muy fácil de adivinar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Easy to guess</source>
      <translation>Fácil de adivinar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Fairly hard to guess</source>
      <translation>Algo difícil de adivinar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Hard to guess</source>
      <translation>Difícil de adivinar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Very hard to guess</source>
      <translation>Muy difícil de adivinar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Harder to guess: {cards}</source>
      <translation>Así es más difícil: {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Pick from the list</source>
      <translation>Elegir de la lista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Suggest a word</source>
      <translation>Sugerir palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Lay it face down</source>
      <translation>Poner boca abajo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>{fewest} to {most} letters, and no names.</source>
      <translation>De {fewest} a {most} letras, sin nombres propios.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Blank cards at either end make it look longer: type a dot for each, up to {count}.</source>
      <translation>Con blancos a los lados parece más larga: escribe un punto por cada uno, hasta {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Blanks before</source>
      <translation>Blancos antes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Blanks after</source>
      <translation>Blancos después</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>This word is allowed. Blanks were added, so that its length does not give it away.</source>
      <translation>Esta palabra vale. Se han añadido blancos para que su longitud no la delate.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>This word is allowed. Its cards are worth {points} points.</source>
      <translation>Esta palabra vale. Sus cartas suman {points} puntos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Type a word.</source>
      <translation>Escribe una palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Insist on my word</source>
      <translation>Insistir en la mía</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Try the host’s dictionary</source>
      <translation>Probar el diccionario del anfitrión</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Add to our dictionary</source>
      <translation>Añadir a nuestro diccionario</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Did you mean</source>
      <translation>Quizá sea</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>or</source>
      <translation>o</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Added {word}.</source>
      <translation>Se ha añadido {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Think of a word and type it. Put a dot before or after it: that adds a blank card, which makes the word look longer. Then press Enter.</source>
      <translation>Piensa una palabra y escríbela. Pon un punto antes o después: es una carta en blanco, y así la palabra parece más larga. Luego pulsa Intro.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>That is the whole game: the highest score wins. F1 shows all the rules at any time.</source>
      <translation>Eso es todo: gana quien tenga más puntos. F1 muestra las reglas cuando quieras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>More than one of your cards matches, so you choose which to turn up. Your opponent gets the points under it. Click a marked card, or press Enter.</source>
      <translation>Tienes varias cartas que sirven, así que eliges cuál destapar. Tu rival gana los puntos que hay debajo. Haz clic en una carta marcada o pulsa Intro.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Only your word is left. Your opponent gets two more turns, and then you get the points under every card that you still hide.</source>
      <translation>Solo queda tu palabra. Tu rival tiene dos turnos más, y luego ganas los puntos de cada carta que aún ocultes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>A “no” ends a turn. Now your opponent asks you, and gets points for each of your cards that turns up.</source>
      <translation>Un «no» termina el turno. Ahora te pregunta tu rival, y gana puntos por cada carta tuya que se destape.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Every turn begins with an activity card. Some bring points, and some turn up a card.</source>
      <translation>Cada turno empieza con una carta de acción. Unas dan puntos y otras destapan una carta.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Ask for a letter: type it, or click its key. Try “{letter}”.</source>
      <translation>Pide una letra: escríbela o haz clic en su tecla. Prueba la «{letter}».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>A “yes” wins the points under the card, and you ask again. Only one card turns up each time, so the same letter may still be hiding. Try “{letter}”.</source>
      <translation>Con un «sí» ganas los puntos bajo la carta y vuelves a preguntar. Solo se destapa una carta cada vez, así que la misma letra puede seguir oculta. Prueba la «{letter}».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>There was another! You go on until you hear “no”. Try “{letter}”, and see what happens.</source>
      <translation>¡Había otra! Sigues hasta oír un «no». Prueba la «{letter}», a ver qué pasa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>You can ask for a blank card too, but then a “no” costs 50 points. This word hides one: click Blank, or type a dot and press Enter.</source>
      <translation>También puedes pedir un blanco, pero entonces un «no» cuesta 50 puntos. Aquí hay uno: haz clic en Blanco, o escribe un punto y pulsa Intro.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Finding a word’s last card wins 50 extra points. Guessing the word while five or more cards are hidden wins 100! To do that, you buzz. Press F2, type {word}, and press Enter.</source>
      <translation>La última carta de una palabra da 50 puntos más. ¡Si la adivinas con cinco o más cartas ocultas, ganas 100! Para eso está el pulsador. Pulsa F2, escribe {word} y pulsa Intro.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>You can buzz again after this turn. To end the turn, ask for a letter that is not there, such as “X” or “Z”.</source>
      <translation>Podrás pulsar de nuevo después de este turno. Para terminarlo, pide una letra que no esté, como la «X» o la «Z».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Go on asking. The word is {word}, and its last card wins 50 extra points.</source>
      <translation>Sigue preguntando. La palabra es {word}, y su última carta da 50 puntos más.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>End the lesson</source>
      <translation>Salir de la lección</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>elephant</source>
      <translation>elefante</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>Tutor</source>
      <translation>Profe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>Home</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>Play the computer</source>
      <translation>Jugar contra el ordenador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/chat.py" />
      <source>{name} (watching)</source>
      <translation>{name} (mirando)</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/chat.py" />
      <source>Say something</source>
      <translation>Di algo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/crowd.py" />
      <source>{names} joined.</source>
      <translation>Llegada de {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/give_seat.py" />
      <source>Who plays at this screen?</source>
      <translation>¿Quién juega en esta pantalla?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/give_seat.py" />
      <source>Someone here</source>
      <translation>Alguien de aquí</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/give_seat.py" />
      <source>They will see its word. Anyone who joins the table now is listed here.</source>
      <translation>Verá su palabra. Quien se una ahora a la mesa aparecerá aquí.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Let others join</source>
      <translation>Dejar entrar a otros</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Anyone on this Wi-Fi can then sit down with a phone or a computer, where nobody sees their word.</source>
      <translation>Cualquiera en esta wifi podrá sentarse con un móvil o un ordenador, donde nadie ve su palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Playing on several screens?</source>
      <translation>¿Jugáis en varias pantallas?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Name and code…</source>
      <translation>Nombre y código…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Close to others</source>
      <translation>Cerrar a otros</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Nobody arrives?</source>
      <translation>¿No llega nadie?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Scan to sit down</source>
      <translation>Escanea para sentarte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>or open {address}</source>
      <translation>o abre {address}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Only this computer can reach that address.</source>
      <translation>Solo este ordenador llega a esa dirección.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>on the same Wi-Fi. Nothing to install.</source>
      <translation>en la misma wifi. Sin instalar nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Code: {code}</source>
      <translation>Código: {code}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>QR code</source>
      <translation>Código QR</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>If nobody arrives</source>
      <translation>Si no llega nadie</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Put the phone on this computer’s Wi-Fi: not a guest network, and not mobile data.</source>
      <translation>Conecta el móvil a la wifi de este ordenador: ni red de invitados ni datos móviles.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Turn off any VPN, on the phone and here.</source>
      <translation>Desactiva cualquier VPN, en el móvil y aquí.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Let Probe through this computer’s firewall. On macOS, allow it the Local Network.</source>
      <translation>Permite Probe en el cortafuegos de este ordenador. En macOS, dale acceso a la red local.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>On Android, allow the browser to use “Nearby devices”.</source>
      <translation>En Android, permite «Dispositivos cercanos» al navegador.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>If the browser warns that the page is not secure, go on: it comes from this computer.</source>
      <translation>Si el navegador avisa de que la página no es segura, continúa: viene de este ordenador.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>On another computer, choose “Together” in Probe and join, or open the address in a browser.</source>
      <translation>En otro ordenador, elige «En grupo» en Probe y únete, o abre la dirección en un navegador.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>This computer has several addresses. Try another:</source>
      <translation>Este ordenador tiene varias direcciones. Prueba otra:</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>The network cannot be used</source>
      <translation>No se puede usar la red</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Close the table?</source>
      <translation>¿Cerrar la mesa?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Close the table</source>
      <translation>Cerrar la mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Your guests will be sent home.</source>
      <translation>Tus invitados tendrán que irse.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Host</source>
      <translation>Anfitrión</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/person_sheet.py" />
      <source>Your animal</source>
      <translation>Tu animal</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/plans.py" />
      <source>Only words from: {names}</source>
      <translation>Solo palabras de: {names}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/plans.py" />
      <source>Also words from: {names}</source>
      <translation>También palabras de: {names}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/plans.py" />
      <source>{name}’s table</source>
      <translation>Mesa de {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Words</source>
      <translation>Palabras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Clue at once</source>
      <translation>Pista ya</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Clue later</source>
      <translation>Pista luego</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>No clue</source>
      <translation>Sin pista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>The hardest words</source>
      <translation>Las más difíciles</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>No teams</source>
      <translation>Sin equipos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Deal teams</source>
      <translation>Hacer equipos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Say it again</source>
      <translation>Repetir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Back to the lobby</source>
      <translation>Volver a la sala</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Racers and QR code</source>
      <translation>Participantes y código QR</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Race the hardest again</source>
      <translation>Repetir las más difíciles</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>{reason}. You can play on, and saving is tried again every few seconds.</source>
      <translation>{reason}. Puedes seguir jugando: se intentará guardar cada pocos segundos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>This game is not being saved</source>
      <translation>Esta partida no se está guardando</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Animal names in place of typed ones</source>
      <translation>Nombres de animales en vez de los escritos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Back to the race</source>
      <translation>Volver a la carrera</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>The list “{name}” is gone. Choose other words.</source>
      <translation>La lista «{name}» ya no existe. Elige otras palabras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/room.py" />
      <source>Chat · F4</source>
      <translation>Chat · F4</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/room.py" />
      <source>Seats</source>
      <translation>Asientos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/room.py" />
      <source>Seats and QR code</source>
      <translation>Asientos y código QR</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Its own</source>
      <translation>Las suyas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Everyday</source>
      <translation>Cotidianas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Cunning</source>
      <translation>Astutas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Shortest word</source>
      <translation>Mín. de letras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Most blanks</source>
      <translation>Máx. de blancos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Cost of a wrong blank</source>
      <translation>Coste de fallar blanco</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Only the letters in a deck</source>
      <translation>Solo letras del mazo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Keep notes of each “no”</source>
      <translation>Anotar cada «no»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Players may buzz</source>
      <translation>Se puede pulsar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Also in your own turn</source>
      <translation>También en tu turno</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Blanks must be guessed too</source>
      <translation>También hay que adivinar los blancos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>May insist on unlisted words</source>
      <translation>Admitir palabras nuevas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Owners choose the card to show</source>
      <translation>Elegir qué carta enseñar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Allow hints from the coach</source>
      <translation>Permitir las pistas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Turns</source>
      <translation>Turnos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Guessing a whole word</source>
      <translation>Adivinar una palabra entera</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Everyday words are longer, and fun to uncover. Cunning words are short and rare, and hide among blanks. An animal keeps its own habit either way.</source>
      <translation>Las palabras cotidianas son más largas y da gusto descubrirlas. Las astutas son cortas y raras, y se esconden entre blancos. Cada animal mantiene su costumbre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>The computer’s words</source>
      <translation>Palabras del ordenador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>House rules.</source>
      <translation>Reglas de la casa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Only word lists: {count}</source>
      <translation>Solo listas: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Word lists: {count}</source>
      <translation>Listas: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>The computer’s words: {kind}</source>
      <translation>Palabras del ordenador: {kind}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>+ Someone here</source>
      <translation>+ Alguien aquí</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>Everyone who joins appears here.</source>
      <translation>Aquí aparece cada persona que entra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>Rounds</source>
      <translation>Rondas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>More rules…</source>
      <translation>Más reglas…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/seats.py" />
      <source>Back to the table</source>
      <translation>Volver a la mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Still me: use this name everywhere</source>
      <translation>Sigo siendo yo: usar este nombre en todas partes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>The same person, under a new name</source>
      <translation>La misma persona, con otro nombre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Name and code</source>
      <translation>Nombre y código</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>None: anyone may join</source>
      <translation>Ninguno: entrada libre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Name of the table</source>
      <translation>Nombre de la mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/controls.py" />
      <source>Next: {cards}</source>
      <translation>Después: {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/curtain.py" />
      <source>Nobody else is looking</source>
      <translation>Nadie más está mirando</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/curtain.py" />
      <source>Pass the computer to {name}</source>
      <translation>Pasa el ordenador a {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/deck.py" />
      <source>Activity card</source>
      <translation>Carta de acción</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/hints.py" />
      <source>Hint · {count} left · F5</source>
      <translation>Pistas: {count} · F5</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/interrupting.py" />
      <source>You made no guess, and that costs nothing.</source>
      <translation>No has dicho ninguna palabra, y eso no cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/interrupting.py" />
      <source>Time is up</source>
      <translation>Se acabó el tiempo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/interrupting.py" />
      <source>Guess the word</source>
      <translation>Adivina la palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/moments.py" />
      <source>{name}: “{words}”</source>
      <translation>{name}: «{words}»</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>The game goes on meanwhile</source>
      <translation>La partida sigue en marcha</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Choose which card to turn up</source>
      <translation>Elegir qué carta destapar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>A game that you leave can be continued from the home screen.</source>
      <translation>Si sales, podrás continuar la partida desde el inicio.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>If you leave, the computer plays for you. Continue, on the home screen, gets your seat back while this game lasts.</source>
      <translation>Si te vas, el ordenador juega por ti. Desde el inicio puedes recuperar tu sitio mientras dure esta partida.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Leave the game</source>
      <translation>Salir de la partida</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Who buzzed?</source>
      <translation>¿Quién ha pulsado?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Nobody</source>
      <translation>Nadie</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Everyone else, look away</source>
      <translation>Los demás, no miréis</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Hold down your name, or its number, to see your word.</source>
      <translation>Mantén pulsado tu nombre, o su número, para ver tu palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/screen.py" />
      <source>Hide your second word</source>
      <translation>Oculta tu segunda palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/screen.py" />
      <source>Hide your word</source>
      <translation>Oculta tu palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/strip.py" />
      <source>{seconds} seconds left.</source>
      <translation>Quedan {seconds} segundos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>The table</source>
      <translation>La mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Ask</source>
      <translation>Preguntar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Buzz · F2</source>
      <translation>Pulsar · F2</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>This turn</source>
      <translation>Este turno</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>List · F8</source>
      <translation>Lista · F8</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Peek</source>
      <translation>Ver</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Hint · F5</source>
      <translation>Pista · F5</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/ladder.py" />
      <source>{count} {count:star|stars}</source>
      <translation>{count} {count:estrella|estrellas}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>About as strong as {name}</source>
      <translation>Más o menos como {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>From {first} to {last} in the last {count} games. The best was {best}.</source>
      <translation>De {first} a {last} en las últimas {count} partidas. Lo máximo fue {best}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>Play against {name}</source>
      <translation>Jugar contra {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>You keep winning. Ready for a step up?</source>
      <translation>No paras de ganar. ¿Subimos un nivel?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>Those were tough games. How about a gentler one?</source>
      <translation>Han sido partidas duras. ¿Qué tal una más suave?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Not solved</source>
      <translation>Sin resolver</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Buzzed with the right word</source>
      <translation>Palabra acertada con el pulsador</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Asked for every card</source>
      <translation>Resuelto carta a carta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Missed with {cards}</source>
      <translation>Fallos con {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>No misses</source>
      <translation>Sin fallos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Took the clue</source>
      <translation>Con la pista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>{name}: {score} points.</source>
      <translation>{name}: {score} puntos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Misses: {misses}, racks: {count}.</source>
      <translation>Fallos: {misses}, atriles: {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Play a friend’s rack</source>
      <translation>Jugar el atril de un amigo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Type or paste the code that your friend gave you.</source>
      <translation>Escribe o pega el código que te han dado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Give your friend this code</source>
      <translation>Dale este código a tu amigo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>It does not show your word.</source>
      <translation>No muestra tu palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>More racks</source>
      <translation>Más atriles</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Can you find my word? In Probe, go to {way} and type this code:</source>
      <translation>¿Adivinas mi palabra? En Probe, ve a {way} y escribe este código:</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Copied. It does not give the word away.</source>
      <translation>Copiado. No revela la palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Buzz</source>
      <translation>Pulsar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Show the word</source>
      <translation>Mostrar la palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>free</source>
      <translation>gratis</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Clue · {price} · F5</source>
      <translation>Pista · {price} · F5</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Your score stands, and the rack counts as played.</source>
      <translation>Tus puntos ya no cambian, y el atril cuenta como jugado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Buzz and guess the word while {count} or more cards are hidden, for {points} extra points.</source>
      <translation>Pulsa y adivina la palabra mientras oculte {count} cartas o más, por {points} puntos extra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for the rest. The last card wins {points} extra points.</source>
      <translation>Pide las que faltan. La última carta da {points} puntos extra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>It is not {words}.</source>
      <translation>No es {words}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Clue: {clue}</source>
      <translation>Pista: {clue}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Take the clue for {points} points? Press Enter.</source>
      <translation>¿Quieres la pista por {points} puntos? Pulsa Intro.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>No hidden card is {card}. Try another.</source>
      <translation>Ninguna carta oculta es {card}. Prueba otra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for {card}? Press Enter, or click its key.</source>
      <translation>¿Pedir {card}? Pulsa Intro o haz clic en su tecla.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>No misses left. Keep asking, just for fun, or show the word.</source>
      <translation>No quedan fallos. Sigue preguntando por gusto, o muestra la palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Yes! One card turns at a time, so there may be another.</source>
      <translation>¡Sí! Solo se destapa una carta cada vez, así que puede haber otra igual.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for a letter or a blank.</source>
      <translation>Pide una letra o un blanco.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for a letter.</source>
      <translation>Pide una letra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/more_sheet.py" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Misses: {count}</source>
      <translation>Fallos: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got there in the end!</source>
      <translation>¡Al final lo conseguiste!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it, and beat the computer!</source>
      <translation>¡Lo lograste y superaste al ordenador!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it, with fewer misses than the computer!</source>
      <translation>¡Lo lograste, con menos fallos que el ordenador!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it, and matched the computer!</source>
      <translation>¡Lo lograste e igualaste al ordenador!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it!</source>
      <translation>¡Lo lograste!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Copy result</source>
      <translation>Copiar resultado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Days in a row</source>
      <translation>Días seguidos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Your racks, by misses</source>
      <translation>Tus atriles, por fallos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Longest: {count}</source>
      <translation>Récord: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Racks played: {count}</source>
      <translation>Jugados: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Your streak counts days that cannot be read: {count}</source>
      <translation>Días ilegibles que cuentan: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Rack {number}</source>
      <translation>Atril {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>This rack cannot be opened</source>
      <translation>No se puede abrir este atril</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Yesterday’s rack</source>
      <translation>Atril de ayer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Finish yesterday’s rack today to save your streak.</source>
      <translation>Termina hoy el atril de ayer para salvar tu racha.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Keep practising</source>
      <translation>Seguir practicando</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>There is a new rack tomorrow.</source>
      <translation>Mañana hay un atril nuevo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>A new rack is waiting.</source>
      <translation>Te espera un atril nuevo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Another day</source>
      <translation>Otro día</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>An earlier rack</source>
      <translation>Un atril anterior</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Play it today to save your streak</source>
      <translation>Juégalo hoy para salvar tu racha</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Pick a day</source>
      <translation>Elige un día</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Words: {count}</source>
      <translation>Palabras: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Which words?</source>
      <translation>¿Qué palabras?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Words done: {count} of {total}</source>
      <translation>Palabras hechas: {count} de {total}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Practice</source>
      <translation>Práctica</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Next rack</source>
      <translation>Siguiente atril</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>A friend’s rack</source>
      <translation>El atril de un amigo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Set a rack for a friend</source>
      <translation>Crear un atril para un amigo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Earlier days</source>
      <translation>Días anteriores</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Catch up on a rack that you missed</source>
      <translation>Juega un atril que te perdiste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Everyday words, or one of your lists</source>
      <translation>Palabras corrientes o una de tus listas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Type their code</source>
      <translation>Escribe su código</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Hide a word, and get a code to send</source>
      <translation>Esconde una palabra y envía el código</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>An everyday word, with one or two blanks beside it.</source>
      <translation>Una palabra corriente, con uno o dos blancos al lado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Household dictionary</source>
      <translation>Diccionario de casa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>This word will come again.</source>
      <translation>Esta palabra volverá a salir.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>That was the last word. Well done!</source>
      <translation>Era la última palabra. ¡Muy bien!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/scoreboard.py" />
      <source>Misses left: {count}</source>
      <translation>Fallos restantes: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>The clue cannot be read</source>
      <translation>No se puede leer la pista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>This word has no clue.</source>
      <translation>Esta palabra no tiene pista.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>This rack was played in another window</source>
      <translation>Este atril se ha jugado en otra ventana</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>Here is how it stands now.</source>
      <translation>Así está ahora.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>Your progress with this rack could not be read</source>
      <translation>No se pudo leer tu progreso en este atril</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>Not saved. {reason}</source>
      <translation>No se ha guardado. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/table.py" />
      <source>The rack</source>
      <translation>Atril</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/parts.py" />
      <source>The room’s picks</source>
      <translation>Las elecciones de la sala</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/racer.py" />
      <source>A letter, or the whole word</source>
      <translation>Una letra o la palabra entera</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/racer.py" />
      <source>Pick {card}</source>
      <translation>Elegir {card}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>{count} of {total}</source>
      <translation>{count} de {total}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Not there</source>
      <translation>Ausente</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Missed</source>
      <translation>Sin acertar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Beat {number}</source>
      <translation>Turno {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Save as CSV…</source>
      <translation>Guardar como CSV…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>The hardest words come first. Under each result are that racer’s wrong spellings.</source>
      <translation>Primero, las palabras más difíciles. Bajo cada resultado, los intentos mal escritos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>The report was not saved</source>
      <translation>No se ha guardado el informe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Words and options</source>
      <translation>Palabras y opciones</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Word lists</source>
      <translation>Listas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Seconds for a beat</source>
      <translation>Segundos por turno</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Blank cards around the words</source>
      <translation>Blancos alrededor de las palabras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Spelling test: the voice says each word</source>
      <translation>Dictado: la voz dice cada palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Your own lists are kept under Words, on the home screen.</source>
      <translation>Tus listas están en Palabras, en la pantalla de inicio.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Junior: sees each word’s picture and clue</source>
      <translation>Júnior: ve el dibujo y la pista de cada palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>May start, pause and skip</source>
      <translation>Puede empezar, pausar y saltar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>Review</source>
      <translation>Repaso</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>Save…</source>
      <translation>Guardar…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>And the champion is…</source>
      <translation>Y el torneo lo gana…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>Last round</source>
      <translation>Última ronda</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/chart.py" />
      <source>Scores, move by move</source>
      <translation>Puntos, jugada a jugada</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Asked {name} for {card}</source>
      <translation>Pidió {card} a {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Guessed {word}</source>
      <translation>Probó con {word}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Ask {name} for {card}</source>
      <translation>Pedir {card} a {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Buzz {name} with {word}</source>
      <translation>Pulsar y decir {word} a {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Its chance of working was {percent}%.</source>
      <translation>Tenía un {percent} % de posibilidades.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>That is a smaller chance, but it usually leads to more points.</source>
      <translation>Son menos, pero al final suele dar más puntos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>A good try, with no luck</source>
      <translation>Buen intento, sin suerte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>It won {points} {points:point|points}!</source>
      <translation>¡Ganó {points} {points:punto|puntos}!</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Best move: {name}, move {number}</source>
      <translation>Mejor jugada: {name}, jugada {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>To learn: {name}, move {number}</source>
      <translation>Para aprender: {name}, jugada {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>The coach sees nothing better.</source>
      <translation>El entrenador no ve nada mejor.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Better</source>
      <translation>Mejor</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Wait, and do not buzz yet</source>
      <translation>Esperar, sin pulsar todavía</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Words that {name} could have had</source>
      <translation>Palabras que podía tener {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>It worked, but there was a better choice.</source>
      <translation>Salió bien, pero había algo mejor.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>On average it loses about {points} points.</source>
      <translation>De media cuesta unos {points} puntos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Words that were still possible: {count}</source>
      <translation>Palabras aún posibles: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Key moments</source>
      <translation>Momentos clave</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/playback.py" />
      <source>Winner</source>
      <translation>Victoria</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/playback.py" />
      <source>The words are laid.</source>
      <translation>Las palabras están puestas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Previous move</source>
      <translation>Jugada anterior</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Next move</source>
      <translation>Jugada siguiente</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Judging the moves</source>
      <translation>Valorando las jugadas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>The coach is looking at each move…</source>
      <translation>El entrenador está mirando cada jugada…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Show hidden cards</source>
      <translation>Ver cartas ocultas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Move {number} of {count}</source>
      <translation>Jugada {number} de {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>The table just before move {number}</source>
      <translation>La mesa justo antes de la jugada {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>The moves could not be judged.</source>
      <translation>No se han podido valorar las jugadas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>There is no move to judge.</source>
      <translation>No hay ninguna jugada que valorar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/own_name.py" />
      <source>Count my earlier games under this name</source>
      <translation>Contar mis partidas anteriores con este nombre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/own_name.py" />
      <source>It is shown in every game. You can change it in Settings.</source>
      <translation>Aparece en todas las partidas. Puedes cambiarlo en Ajustes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/own_name.py" />
      <source>What is your name?</source>
      <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>System</source>
      <translation>Sistema</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Large</source>
      <translation>Grande</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Larger</source>
      <translation>Muy grande</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Fast</source>
      <translation>Rápidas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Mute</source>
      <translation>Silencio</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Juniors only</source>
      <translation>Solo júniors</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Everyone</source>
      <translation>Todos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Colours</source>
      <translation>Colores</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Text size</source>
      <translation>Tamaño del texto</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Animations</source>
      <translation>Animaciones</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Confirm each question</source>
      <translation>Confirmar cada pregunta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>The animals’ remarks</source>
      <translation>Comentarios de los animales</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>On</source>
      <translation>Sí</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Language of the menus</source>
      <translation>Idioma de los menús</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Time to guess after a buzz</source>
      <translation>Tiempo tras pulsar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>About</source>
      <translation>Acerca de</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/voice_switch.py" />
      <source>Read the game aloud</source>
      <translation>Leer la partida en voz alta</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/voice_switch.py" />
      <source>This computer has no voice for that language</source>
      <translation>Este ordenador no tiene voz para ese idioma</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/voice_switch.py" />
      <source>Hello! Let’s play.</source>
      <translation>¡Hola! Vamos a jugar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/crash.py" />
      <source>Your game is saved. If it does not go on, leave it and continue it from the home screen.</source>
      <translation>Tu partida está guardada. Si no avanza, sal y continúala desde el inicio.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/crash.py" />
      <source>The details are in {path}</source>
      <translation>Los detalles están en {path}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/crash.py" />
      <source>Something went wrong</source>
      <translation>Algo ha fallado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>Open “{name}”?</source>
      <translation>¿Abrir «{name}»?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>That closes the table that you are hosting.</source>
      <translation>Se cerrará la mesa de la que eres anfitrión.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>You would leave the game that you are playing.</source>
      <translation>Saldrías de la partida en curso.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>You would leave the table that you have joined.</source>
      <translation>Saldrías de la mesa a la que te has unido.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>You would leave the lesson.</source>
      <translation>Saldrías de la lección.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/navigator.py" />
      <source>Learn</source>
      <translation>Aprender</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/navigator.py" />
      <source>This game cannot be opened</source>
      <translation>No se puede abrir esta partida</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/navigator.py" />
      <source>The last move was not saved in full</source>
      <translation>La última jugada no se guardó entera</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/backdrop.py" />
      <source>The stage</source>
      <translation>El escenario</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/backdrop.py" />
      <source>Menu · Esc</source>
      <translation>Menú · Esc</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/plates.py" />
      <source>no</source>
      <translation>no</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/screen.py" />
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/changes.py" />
      <source>Nothing was changed</source>
      <translation>No se ha cambiado nada</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Name of the list</source>
      <translation>Nombre de la lista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Keep the list</source>
      <translation>Guardar la lista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>There is already a list called “{name}”.</source>
      <translation>Ya hay una lista llamada «{name}».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Replace the list?</source>
      <translation>¿Sustituir la lista?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Replace</source>
      <translation>Sustituir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>The list was not kept. {reason}</source>
      <translation>La lista no se ha guardado. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Import {file}</source>
      <translation>Importar {file}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Reading the file…</source>
      <translation>Leyendo el archivo…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Edit the list</source>
      <translation>Editar la lista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>A new list</source>
      <translation>Una lista nueva</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>The list’s words</source>
      <translation>Las palabras de la lista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>What you typed has not been kept.</source>
      <translation>Lo que has escrito no se ha guardado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Throw it away</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Leave this list?</source>
      <translation>¿Salir de esta lista?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Type a word on each line, with any meaning after a dash. Or paste from Word, a PDF or a page.</source>
      <translation>Escribe una palabra por línea y, tras un guion, su significado. O pega desde Word, un PDF o una página.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Word lists for this table</source>
      <translation>Listas de palabras de esta mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Add to the dictionary</source>
      <translation>Además del diccionario</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Only these words</source>
      <translation>Solo estas palabras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>With no list, any word in the dictionary may be laid.</source>
      <translation>Sin lista, vale cualquier palabra del diccionario.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Everyone picks a word from these lists. Computer players guess from their usual words.</source>
      <translation>Todos eligen una palabra de estas listas. El ordenador adivina con las de siempre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>These words may be laid as well as those in the dictionary.</source>
      <translation>Estas palabras valen además de las del diccionario.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>At the start</source>
      <translation>Al principio</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>At the end</source>
      <translation>Al final</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>Every word</source>
      <translation>Todas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>Every cell</source>
      <translation>Todas las celdas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>No meanings</source>
      <translation>Ninguna</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>Column {number}</source>
      <translation>Columna {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Reading the list</source>
      <translation>Leyendo la lista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Taken</source>
      <translation>Aceptadas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Sheet to read</source>
      <translation>Hoja que se lee</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Column to read</source>
      <translation>Columna que leer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Column of meanings</source>
      <translation>Columna de significados</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>The first row is a heading</source>
      <translation>La 1.ª fila es un encabezado</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Keep the meanings</source>
      <translation>Guardar los significados</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>This workbook has several sheets. Which is the list?</source>
      <translation>Este libro tiene varias hojas. ¿Cuál es la lista?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>More than one column holds words. Which is the list?</source>
      <translation>Hay palabras en varias columnas. ¿Cuál es la lista?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Where on each line are the list’s words?</source>
      <translation>¿En qué parte de cada línea están las palabras de la lista?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Check the words, then give the list a name.</source>
      <translation>Revisa las palabras y pon nombre a la lista.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Not in the dictionary, and marked with “?”: {words} ({count} in all).</source>
      <translation>Lo que no está en el diccionario lleva «?»: {words} ({count} en total).</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>No words.</source>
      <translation>No hay palabras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Nothing was skipped.</source>
      <translation>No se ha omitido nada.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Taken: {words}</source>
      <translation>Aceptado: {words}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Skipped: {count}</source>
      <translation>Omitido: {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>A word that your household allows</source>
      <translation>Una palabra que vale en tu casa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>A word to add</source>
      <translation>Palabra que añadir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Remove the word</source>
      <translation>Quitar la palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Remove the list</source>
      <translation>Quitar la lista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Edit</source>
      <translation>Editar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Practise</source>
      <translation>Practicar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Play this list</source>
      <translation>Jugar con esta lista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Race this list</source>
      <translation>Carrera con esta lista</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Type or paste a list…</source>
      <translation>Escribir una lista…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Import a list…</source>
      <translation>Importar lista…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Own words</source>
      <translation>Mis palabras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>This list is too long to edit here</source>
      <translation>Esta lista es demasiado larga para editarla aquí</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Change its file, and import it again.</source>
      <translation>Cambia su archivo e impórtalo de nuevo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>{reason} The file has been kept as it is.</source>
      <translation>{reason} El archivo se ha dejado como estaba.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>No words yet. Type one above.</source>
      <translation>Aún no hay palabras. Escribe una arriba.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>{word} is already here.</source>
      <translation>{word} ya está aquí.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Removed {word}.</source>
      <translation>Se ha quitado {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Remove this list for good?</source>
      <translation>¿Quitar esta lista para siempre?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Import a word list</source>
      <translation>Importar una lista de palabras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>A list for children, made by a language model. Edit it to keep a copy of your own.</source>
      <translation>Una lista para niños, hecha por un modelo de lenguaje. Edítala para guardar tu propia copia.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Play it now, or choose it for a table when you set up a game.</source>
      <translation>Juega con ella ahora o elígela para una mesa al preparar una partida.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>These words are allowed at every table on this computer.</source>
      <translation>Estas palabras valen en toda mesa de este ordenador.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_list.py" />
      <source>This table’s words</source>
      <translation>Las palabras de esta mesa</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>The game cannot start</source>
      <translation>La partida no puede empezar</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>Relax the rules</source>
      <translation>Relajar las reglas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>The rules rule out some words</source>
      <translation>Las reglas excluyen algunas palabras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>These cannot be laid: {words} ({count})</source>
      <translation>Estas no se pueden colocar: {words} ({count})</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>Relaxed rules allow words of {count} letters.</source>
      <translation>Las reglas relajadas permiten palabras de {count} letras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>Relaxed rules allow any number of each letter.</source>
      <translation>Las reglas relajadas permiten repetir cada letra sin límite.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>1 word</source>
      <translation>1 palabra</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>{count} words</source>
      <translation>{count} palabras</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>{words}, the first {count} shown</source>
      <translation>{words}, se ven las primeras {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>model-made</source>
      <translation>hecha por IA</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>{word}, not in the dictionary</source>
      <translation>{word}, no está en el diccionario</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>Line {number}</source>
      <translation>Línea {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>Skipped</source>
      <translation>Omitidas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/language.py" />
      <source>There is no language “{code}”. This release has: {codes}.</source>
      <translation>No existe el idioma «{code}». Esta versión tiene: {codes}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/columns.py" />
      <source>{path}, line {line}: The words could be in any of the columns {names}.</source>
      <translation>{path}, línea {line}: Las palabras podrían estar en cualquiera de las columnas {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/columns.py" />
      <source>{path}: The words could be at the start of each line (“{first}”), at its end (“{last}”), or all along it.</source>
      <translation>{path}: Las palabras podrían estar al principio de cada línea («{first}»), al final («{last}») o en toda ella.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>Under a different heading.</source>
      <translation>Bajo otro encabezado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>All of column {number} is left out.</source>
      <translation>Se omite toda la columna {number}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>A row of totals.</source>
      <translation>Una fila de totales.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>Only the first form of a word is taken.</source>
      <translation>Solo se toma la primera forma de una palabra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/files.py" />
      <source>{path}: A word list may be at most 20 MB.</source>
      <translation>{path}: Una lista de palabras puede ocupar 20 MB como máximo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/files.py" />
      <source>{path}: This is not a plain text file, nor an xlsx or ods workbook. Copy its words, and paste them into a new list.</source>
      <translation>{path}: No es un archivo de texto ni un libro xlsx u ods. Copia sus palabras y pégalas en una lista nueva.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/formats.py" />
      <source>{path}, line {line}: A quote in this row is not closed where its cell ends.</source>
      <translation>{path}, línea {line}: En esta fila hay unas comillas que no se cierran al acabar su celda.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/formats.py" />
      <source>An abbreviation.</source>
      <translation>Una abreviatura.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/json_rows.py" />
      <source>{path}: This looks like JSON, but it has a mistake in it.</source>
      <translation>{path}: Parece JSON, pero tiene un error.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>A title or a heading.</source>
      <translation>Un título o un encabezado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>A comment.</source>
      <translation>Un comentario.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>No word to take here.</source>
      <translation>Aquí no hay palabra que tomar.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>Part of a sentence or a meaning.</source>
      <translation>Parte de una frase o de un significado.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/workbook.py" />
      <source>{path}: The words could be on any of the sheets {names}.</source>
      <translation>{path}: Las palabras podrían estar en cualquiera de las hojas {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/workbook.py" />
      <source>{path}: This workbook is too large once unpacked. Save the list as CSV.</source>
      <translation>{path}: Este libro es demasiado grande una vez descomprimido. Guarda la lista como CSV.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/meanings.py" />
      <source>{path} is damaged. Install the game again.</source>
      <translation>{path} está dañado. Vuelve a instalar el juego.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>Not in this table’s word list.</source>
      <translation>No está en la lista de esta mesa.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>Not in the dictionary.</source>
      <translation>No está en el diccionario.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>Lay one word, with no spaces.</source>
      <translation>Pon una sola palabra, sin espacios.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>A word may not have a hyphen or an apostrophe.</source>
      <translation>No valen guiones ni apóstrofos.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/vocabulary.py" />
      <source>{path} does not match its dictionary. Install the game again.</source>
      <translation>{path} no corresponde a su diccionario. Vuelve a instalar el juego.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>Already in the list.</source>
      <translation>Ya está en la lista.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>{path}: That column has no words.</source>
      <translation>{path}: Esa columna no tiene palabras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>{path}: No words found. Put one on each line, or separate them with commas.</source>
      <translation>{path}: No hay palabras. Pon una en cada línea o sepáralas con comas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>More than one word.</source>
      <translation>Más de una palabra.</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Pick a letter</source>
      <translation>Elige una letra</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Ask {name} for a blank</source>
      <translation>Pedir un blanco a {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Ask {name} for {letter}</source>
      <translation>Pedir {letter} a {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Hints left: {count}</source>
      <translation>Pistas restantes: {count}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Ask {name}</source>
      <translation>Preguntar a {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/keys.js" />
      <source>Letters</source>
      <translation>Letras</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/match.js" />
      <source>Totals</source>
      <translation>Totales</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/rack.js" />
      <source>{cards}. Pencilled in: {notes}</source>
      <translation>{cards}. Tus apuntes: {notes}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/read-aloud.js" />
      <source>Read aloud</source>
      <translation>Leer en voz alta</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/seats.js" />
      <source>Change the seat of {name}</source>
      <translation>Cambiar el asiento de {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/trouble.js" />
      <source>That may not have reached the host. Please try again.</source>
      <translation>Puede que no haya llegado al anfitrión. Vuelve a intentarlo.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/choosing.js" />
      <source>Tap the card to turn it up</source>
      <translation>Toca la carta para descubrirla</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/choosing.js" />
      <source>Always choose for me</source>
      <translation>Elegir siempre por mí</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/guessing.js" />
      <source>Fill in the hidden cards, up to the word’s last letter.</source>
      <translation>Rellena las cartas ocultas hasta la última letra.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/laying.js" />
      <source>Only you can see it.</source>
      <translation>Solo tú puedes verla.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/laying.js" />
      <source>Suggest</source>
      <translation>Sugerir</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/laying.js" />
      <source>The rack is full, so there are fewer blanks now.</source>
      <translation>El atril está lleno, así que ahora hay menos blancos.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/lobby.js" />
      <source>Change my animal</source>
      <translation>Cambiar de animal</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>Pencil in what you think</source>
      <translation>Apunta lo que crees</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>Card {number}: {card}</source>
      <translation>Carta {number}: {card}</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>The card before</source>
      <translation>La carta anterior</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>The next card</source>
      <translation>La carta siguiente</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/picking.js" />
      <source>Tap a picture</source>
      <translation>Toca un dibujo</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/picking.js" />
      <source>Pictures</source>
      <translation>Dibujos</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/race.js" />
      <source>Pick the blank</source>
      <translation>Elegir el blanco</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/table.js" />
      <source>Tap a rack to pencil in letters.</source>
      <translation>Toca un atril para apuntar letras.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/table.js" />
      <source>hold to peek</source>
      <translation>mantén para mirar</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/table.js" />
      <source>Pencil into the rack of {name}</source>
      <translation>Apuntar letras en el atril de {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/waiting.js" />
      <source>Play here</source>
      <translation>Jugar aquí</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/waiting.js" />
      <source>Your seat is open in another tab.</source>
      <translation>Tu asiento está abierto en otra pestaña.</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/chat.js" />
      <source>Send</source>
      <translation>Enviar</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/menu.js" />
      <source>Unread in the chat: {count}</source>
      <translation>Sin leer en el chat: {count}</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/menu.js" />
      <source>Chat, moves and seats</source>
      <translation>Chat, jugadas y asientos</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/menu.js" />
      <source>To keep your seat, just put the phone away.</source>
      <translation>Para conservar tu asiento, basta con guardar el móvil.</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/rules.js" />
      <source>All the rules</source>
      <translation>Todas las reglas</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/word-list.js" />
      <source>Type a word’s first letters to see others.</source>
      <translation>Escribe las primeras letras de una palabra para ver otras.</translation>
    </message>
  </context>
</TS>
