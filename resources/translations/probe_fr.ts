<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>probe</name>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Hedgehog</source>
      <translation>Hérisson</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Asks for letters in the order of the alphabet.</source>
      <translation>Demande les lettres dans l’ordre de l’alphabet.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I know my ABC!</source>
      <translation>Je connais mon alphabet !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>My prickles are tingling!</source>
      <translation>J’en ai les piquants qui frétillent !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I might curl up for a moment.</source>
      <translation>Je vais me mettre en boule un instant.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Rabbit</source>
      <translation>Lapin</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Buzzes too soon, and often pays for it.</source>
      <translation>Buzze trop tôt, et le paie souvent.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Ready, steady, hop!</source>
      <translation>À vos marques, prêts, sautez !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I could jump for joy!</source>
      <translation>J’en saute de joie !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Oh, my ears and whiskers!</source>
      <translation>Par mes oreilles et mes moustaches !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Turtle</source>
      <translation>Tortue</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Hides long words, which leave you time to buzz.</source>
      <translation>Cache des mots longs, qui te laissent le temps de buzzer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Let’s take our time.</source>
      <translation>Prenons notre temps.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Slow and steady does it.</source>
      <translation>Lentement mais sûrement.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Never mind. I’ll get there.</source>
      <translation>Tant pis. J’y arriverai.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Koala</source>
      <translation>Koala</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Tries the vowels first, so hide a word with few.</source>
      <translation>Essaie d’abord les voyelles : cache un mot qui en a peu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I’m awake! Shall we play?</source>
      <translation>Je ne dors pas ! On joue ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>That was worth waking up for.</source>
      <translation>Ça valait la peine de se réveiller.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I must have nodded off.</source>
      <translation>J’ai dû m’assoupir.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Penguin</source>
      <translation>Manchot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Dresses a word with a blank at each end.</source>
      <translation>Habille son mot d’un blanc à chaque bout.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I dressed up for this game.</source>
      <translation>J’ai mis mon smoking pour cette partie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Smooth as ice!</source>
      <translation>Ça glisse tout seul !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Whoops, I slipped.</source>
      <translation>Oups, j’ai glissé.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Monkey</source>
      <translation>Singe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Loves double letters, so ask for the same one again.</source>
      <translation>Adore les lettres doubles : redemande la même.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Time for some monkey business!</source>
      <translation>C’est l’heure des singeries !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Top banana!</source>
      <translation>J’ai la banane !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Who left that banana skin there?</source>
      <translation>Qui a laissé cette peau de banane ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Cat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Cannot resist asking for a blank, so hide none.</source>
      <translation>Ne peut s’empêcher de demander un blanc : n’en cache aucun.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I’m curious already.</source>
      <translation>Ma curiosité est déjà piquée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>That makes me purr.</source>
      <translation>J’en ronronne.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I meant to do that.</source>
      <translation>C’était fait exprès.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Tiger</source>
      <translation>Tigre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Hides words with a J, Q, X or Z.</source>
      <translation>Cache des mots avec un J, un Q, un X ou un Z.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Let the hunt begin!</source>
      <translation>Que la chasse commence !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>That’s how I earn my stripes.</source>
      <translation>Voilà comment je gagne mes rayures.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Grr! It got away.</source>
      <translation>Grr ! Ça m’a échappé.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Octopus</source>
      <translation>Pieuvre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Lays eight cards: first the word, and then blanks.</source>
      <translation>Pose huit cartes : d’abord le mot, puis des blancs.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>All eight arms are ready.</source>
      <translation>Mes huit bras sont prêts.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>High eight!</source>
      <translation>Tope là, huit fois !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>I’ve tied myself in knots.</source>
      <translation>Je me suis emmêlé les bras.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Dragon</source>
      <translation>Dragon</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Learns your habits, and hoards short, awkward words.</source>
      <translation>Apprend tes habitudes, et amasse des mots courts et retors.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Welcome to my lair.</source>
      <translation>Bienvenue dans mon antre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>Another jewel for my hoard.</source>
      <translation>Un joyau de plus pour mon trésor.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/computer/ladder.py" />
      <source>All smoke and no fire.</source>
      <translation>Que de la fumée, et pas de feu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The disk is full</source>
      <translation>Le disque est plein</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>Permission is denied</source>
      <translation>L’accès est refusé</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The disk is read-only</source>
      <translation>Le disque est en lecture seule</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>There is no such file or folder</source>
      <translation>Ce fichier ou ce dossier n’existe pas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>This is a folder, not a file</source>
      <translation>C’est un dossier, pas un fichier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>A file is in the place of a folder</source>
      <translation>Un fichier occupe la place d’un dossier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The name is too long</source>
      <translation>Le nom est trop long</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The file is too large for this disk</source>
      <translation>Le fichier est trop grand pour ce disque</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>Another program is using the file</source>
      <translation>Un autre programme utilise le fichier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>Too many files are open</source>
      <translation>Trop de fichiers sont ouverts</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The disk is faulty or disconnected</source>
      <translation>Le disque est défectueux ou déconnecté</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>The system reports “{detail}”</source>
      <translation>Le système signale « {detail} »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/files.py" />
      <source>{path}: {cause}.</source>
      <translation>{path} : {cause}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>A game takes {fewest} to {most} players, not {count}.</source>
      <translation>Une partie se joue de {fewest} à {most} joueurs, pas à {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>The double game is for two players only.</source>
      <translation>La partie double ne se joue qu’à deux.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>There is no player {player} to be a junior.</source>
      <translation>Il n’y a pas de joueur {player} qui puisse être junior.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/engine.py" />
      <source>The deck “{name}” needs a newer release of Probe Desktop.</source>
      <translation>Le paquet « {name} » demande une version plus récente de Probe Desktop.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only two {letter} cards.</source>
      <translation>Un paquet n’a que deux cartes {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only three {letter} cards.</source>
      <translation>Un paquet n’a que trois cartes {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only four {letter} cards.</source>
      <translation>Un paquet n’a que quatre cartes {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A deck has only five {letter} cards.</source>
      <translation>Un paquet n’a que cinq cartes {letter}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>There is no card for “{letter}”.</source>
      <translation>Il n’y a pas de carte « {letter} ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A word needs at least {count} letters.</source>
      <translation>Il faut au moins {count} lettres.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>A rack holds only {count} cards.</source>
      <translation>Un chevalet ne tient que {count} cartes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>Blanks go before or after the word, never inside it.</source>
      <translation>Les blancs vont avant ou après le mot, jamais dedans.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/laying.py" />
      <source>Too many blanks: this game allows {count}.</source>
      <translation>Trop de blancs : le maximum est {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Not every word has been laid yet.</source>
      <translation>Tous les mots ne sont pas encore posés.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is waiting for player {player} to draw an activity card.</source>
      <translation>La partie attend que le joueur {player} pioche une carte action.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is waiting for player {player} to ask.</source>
      <translation>La partie attend la question du joueur {player}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is waiting for player {player} to turn up a card.</source>
      <translation>La partie attend que le joueur {player} retourne une carte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The game is over.</source>
      <translation>La partie est terminée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Player {player} has no rack left to lay.</source>
      <translation>Le joueur {player} n’a plus de chevalet à remplir.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>This game is played without activity cards.</source>
      <translation>Cette partie se joue sans cartes action.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>There is no activity card “{card}”.</source>
      <translation>Il n’y a pas de carte action « {card} ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>No “{card}” card is left in the deck.</source>
      <translation>Il ne reste aucune carte « {card} » dans la pioche.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>“{card}” is not a card.</source>
      <translation>« {card} » n’est pas une carte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Slot {slot} of rack {rack} does not hide a card that may be turned up now.</source>
      <translation>La case {slot} du chevalet {rack} ne cache pas de carte qui puisse être retournée maintenant.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>This game is played without interrupts.</source>
      <translation>Cette partie se joue sans interruptions.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>In this game a player may not interrupt in their own turn.</source>
      <translation>Dans cette partie, on ne peut pas interrompre pendant son propre tour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>There is no rack {rack}.</source>
      <translation>Il n’y a pas de chevalet {rack}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Only a rack with {count} or more hidden cards can be interrupted.</source>
      <translation>Seul un chevalet d’au moins {count} cartes cachées peut être interrompu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>An interrupt names 1 to {count} cards.</source>
      <translation>Une interruption nomme de 1 à {count} cartes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>The target must be an opponent.</source>
      <translation>La cible doit être un adversaire.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>Player {player} has no hidden card.</source>
      <translation>Le joueur {player} n’a aucune carte cachée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/game/legality.py" />
      <source>There is no player {player}.</source>
      <translation>Il n’y a pas de joueur {player}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/addresses.py" />
      <source>“{text}” is not an address. One looks like 192.168.1.20:{port}.</source>
      <translation>« {text} » n’est pas une adresse. Une adresse ressemble à 192.168.1.20:{port}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/addresses.py" />
      <source>Cannot bind to “{address}”: that is not an IPv4 address.</source>
      <translation>Impossible d’utiliser « {address} » : ce n’est pas une adresse IPv4.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/host_file.py" />
      <source>{path}: A newer release of Probe Desktop is needed.</source>
      <translation>{path} : Il faut une version plus récente de Probe Desktop.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/host_file.py" />
      <source>{path} cannot be read ({cause}). Move it away to finish the game at this screen.</source>
      <translation>Impossible de lire {path} ({cause}). Déplace ce fichier pour finir la partie sur cet écran.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/server.py" />
      <source>this machine</source>
      <translation>cet ordinateur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/lan/host/server.py" />
      <source>Cannot listen on {place}: {cause}.</source>
      <translation>Impossible d’accepter des connexions sur {place} : {cause}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/phrases.py" />
      <source>{first} and {last}</source>
      <translation>{first} et {last}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Fox</source>
      <translation>Renard</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Owl</source>
      <translation>Hibou</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Frog</source>
      <translation>Grenouille</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Lion</source>
      <translation>Lion</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Dog</source>
      <translation>Chien</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Squirrel</source>
      <translation>Écureuil</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Otter</source>
      <translation>Loutre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Bear</source>
      <translation>Ours</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Mouse</source>
      <translation>Souris</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Hamster</source>
      <translation>Hamster</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Wolf</source>
      <translation>Loup</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Unicorn</source>
      <translation>Licorne</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Horse</source>
      <translation>Cheval</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Zebra</source>
      <translation>Zèbre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Giraffe</source>
      <translation>Girafe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Raccoon</source>
      <translation>Raton laveur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Peacock</source>
      <translation>Paon</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Duck</source>
      <translation>Canard</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Parrot</source>
      <translation>Perroquet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Flamingo</source>
      <translation>Flamant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Whale</source>
      <translation>Baleine</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Dolphin</source>
      <translation>Dauphin</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Shark</source>
      <translation>Requin</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Crab</source>
      <translation>Crabe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Bee</source>
      <translation>Abeille</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Butterfly</source>
      <translation>Papillon</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Seal</source>
      <translation>Phoque</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Elephant</source>
      <translation>Éléphant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Dinosaur</source>
      <translation>Dinosaure</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Applause</source>
      <translation>Applaudissements</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Laughter</source>
      <translation>Rire</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Surprise</source>
      <translation>Surprise</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/pictures.py" />
      <source>Puzzlement</source>
      <translation>Perplexité</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/codes.py" />
      <source>That code is not right. Check each letter and digit.</source>
      <translation>Ce code n’est pas bon. Vérifie chaque lettre et chaque chiffre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/codes.py" />
      <source>That rack is in a language that this copy of Probe lacks.</source>
      <translation>Ce chevalet est dans une langue que ton Probe n’a pas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/daily.py" />
      <source>{name} has no words for puzzles.</source>
      <translation>{name} n’a pas de mots pour ce jeu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/puzzle/in_play.py" />
      <source>{reason} The file is kept as {path}.</source>
      <translation>{reason} Le fichier est conservé sous {path}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>The race is over.</source>
      <translation>La course est finie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>A race takes at most {count} racers.</source>
      <translation>Une course accueille au plus {count} participants.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>The word in play must be revealed first.</source>
      <translation>Il faut d’abord dévoiler le mot en jeu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>No word is in play.</source>
      <translation>Aucun mot n’est en jeu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>This word has had its last beat.</source>
      <translation>Ce mot a eu son dernier tour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>There is no such racer.</source>
      <translation>Ce participant n’existe pas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>That racer has already spelled this word.</source>
      <translation>Ce participant a déjà écrit ce mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>A racer may pick once and spell once in a beat.</source>
      <translation>À chaque tour, on peut choisir une fois et écrire une fois.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>That card cannot be picked now.</source>
      <translation>On ne peut pas choisir cette carte maintenant.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/race/engine.py" />
      <source>A spelling is 1 to {count} letters, with no blanks.</source>
      <translation>Un mot proposé a de 1 à {count} lettres, sans blancs.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>It is not JSON in UTF-8</source>
      <translation>Ce n’est pas du JSON en UTF-8</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” is missing</source>
      <translation>Il manque « {field} »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>It is not a JSON object</source>
      <translation>Ce n’est pas un objet JSON</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be at most {limit}</source>
      <translation>« {field} » doit valoir au plus {limit}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be at least {limit}</source>
      <translation>« {field} » doit valoir au moins {limit}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be a whole number</source>
      <translation>« {field} » doit être un nombre entier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be text</source>
      <translation>« {field} » doit être du texte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” must be true or false</source>
      <translation>« {field} » doit valoir true ou false</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/damage.py" />
      <source>“{field}” has a value that is not allowed</source>
      <translation>« {field} » a une valeur non permise</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/header.py" />
      <source>These word lists are too long for one table. Choose fewer.</source>
      <translation>Ces listes sont trop longues pour une table. Choisis-en moins.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/history.py" />
      <source>{path}: This record stops before the end of its game.</source>
      <translation>{path} : Ce fichier s’arrête avant la fin de la partie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This last line is half-written, and was left out.</source>
      <translation>Cette dernière ligne est incomplète et a été ignorée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This line is not a JSON object in UTF-8.</source>
      <translation>Cette ligne n’est pas un objet JSON en UTF-8.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{cause}.</source>
      <translation>{cause}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{path}: The file is empty. This is not a Probe game record.</source>
      <translation>{path} : Le fichier est vide. Ce n’est pas une partie de Probe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{path}: A game record may be at most 5 MiB.</source>
      <translation>{path} : le fichier d’une partie ne peut pas dépasser 5 Mio.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This is not a Probe game record. It should start with a header, in UTF-8 JSON on one line.</source>
      <translation>Ce n’est pas une partie de Probe. Elle devrait commencer par un en-tête, en JSON UTF-8 sur une ligne.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>The header needs a “version”, a whole number from 1.</source>
      <translation>L’en-tête doit avoir une « version », un nombre entier à partir de 1.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>This record has format version {version}. A newer release of Probe Desktop is needed.</source>
      <translation>Cette partie est au format {version}. Il faut une version plus récente de Probe Desktop.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>Unknown move “{name}”. {reason}</source>
      <translation>Coup inconnu : « {name} ». {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>{path}, line {number}: {reason}</source>
      <translation>{path}, ligne {number} : {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>A number on this line is too large.</source>
      <translation>Un nombre de cette ligne est trop grand.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>It should be written “{name}”.</source>
      <translation>Il faut écrire « {name} ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>Unless it is misspelt, a newer release of Probe Desktop is needed.</source>
      <translation>Sauf faute de frappe, il faut une version plus récente de Probe Desktop.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/json_lines.py" />
      <source>It should be one of: {names}.</source>
      <translation>Les valeurs possibles sont : {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/race_record.py" />
      <source>This is the record of a game of Probe, and not of a race.</source>
      <translation>Ce fichier contient une partie de Probe, et non une course.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/records.py" />
      <source>This is the record of a race, and not of a game of Probe.</source>
      <translation>Ce fichier contient une course, et non une partie de Probe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/records.py" />
      <source>Unknown rule “{name}”. {reason}</source>
      <translation>Règle inconnue : « {name} ». {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/saves.py" />
      <source>This game is open in another window.</source>
      <translation>Cette partie est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>A list needs a name of 1 to {count} characters.</source>
      <translation>Une liste doit avoir un nom de 1 à {count} caractères.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: The first line of this word list is damaged.</source>
      <translation>{path} : La première ligne de cette liste de mots est endommagée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: A newer release of Probe Desktop is needed to read this word list.</source>
      <translation>{path} : Il faut une version plus récente de Probe Desktop pour lire cette liste de mots.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: This word list is cut short: it has {found} of {count} words.</source>
      <translation>{path} : Cette liste de mots est incomplète. Mots : {found} sur {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/storage/word_lists.py" />
      <source>{path}: “{word}” cannot be in a word list. {reason}</source>
      <translation>{path} : « {word} » ne peut pas figurer dans une liste de mots. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} asks for a letter or a blank.</source>
      <translation>{name} demande une lettre ou un blanc.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Normal turn</source>
      <translation>Tour normal</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Extra turn</source>
      <translation>Tour en plus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} gets another turn after this one.</source>
      <translation>{name} rejoue après ce tour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{owner} must turn up a card, and {name} gets its points.</source>
      <translation>{owner} doit retourner une carte, et {name} en marque les points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Card from the left</source>
      <translation>Carte de gauche</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Card from the right</source>
      <translation>Carte de droite</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>If {name} hides a blank, it must be turned up.</source>
      <translation>Si {name} cache un blanc, il faut le retourner.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Show a blank</source>
      <translation>Montre un blanc</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>If {name} hears “yes” at the first try, that card counts {count} times.</source>
      <translation>Si {name} entend « oui » du premier coup, la carte compte {count} fois.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Times {count}</source>
      <translation>Fois {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} gets {points} {points:point|points}.</source>
      <translation>{name} marque {points} {points:point|points}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Bonus</source>
      <translation>Bonus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{name} loses {points} {points:point|points}.</source>
      <translation>{name} perd {points} {points:point|points}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>Bad luck</source>
      <translation>Malchance</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/activity.py" />
      <source>{count} activity {count:card is|cards are} left</source>
      <translation>Il reste {count} {count:carte action|cartes action}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Buzz! Is it {word}?</source>
      <translation>Buzz ! C’est {word} ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Any blank?</source>
      <translation>Un blanc ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Any {letter}?</source>
      <translation>Un {letter} ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Yes!</source>
      <translation>Oui !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No.</source>
      <translation>Non.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>{name} asks {owner} for {card}.</source>
      <translation>{name} demande {card} à {owner}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>{name} guesses that {owner} hides {word}.</source>
      <translation>{name} pense que {owner} cache {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No blank</source>
      <translation>Pas de blanc</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No {letter}</source>
      <translation>Aucun {letter}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Wrong!</source>
      <translation>Faux !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No hidden blank</source>
      <translation>Aucun blanc caché</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>No hidden card</source>
      <translation>Aucune carte cachée</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>multiplier</source>
      <translation>multiplicateur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>last card</source>
      <translation>dernière carte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>kept hidden</source>
      <translation>resté caché</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Right!</source>
      <translation>Juste !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>Yes! Slot {slot} holds {card}.</source>
      <translation>Oui ! La case {slot} contient {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/calls.py" />
      <source>{points} points</source>
      <translation>{points} points</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>No, I am new here</source>
      <translation>Non, j’arrive</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>The host, or whoever leads, must confirm that the seat is yours.</source>
      <translation>L’hôte, ou la personne qui mène, doit confirmer que c’est ta place.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Yes, I am {name}</source>
      <translation>Oui, je suis {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Were you here before?</source>
      <translation>Étais-tu déjà à cette table ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Yes, give it back</source>
      <translation>Oui, la rendre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>No, someone else</source>
      <translation>Non, quelqu’un d’autre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Someone on a new device asks for the seat of {name}. Is it them?</source>
      <translation>Un nouvel appareil demande la place de {name}. Est-ce bien {name} ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Sit down</source>
      <translation>S’asseoir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>You are watching.</source>
      <translation>Tu regardes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>You get a seat in the next game.</source>
      <translation>Tu auras une place à la prochaine partie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>The table has no seat free.</source>
      <translation>Il n’y a plus de place libre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>This device has no ticket for the seat of {name}. The host can give the seat back.</source>
      <translation>Cet appareil n’a pas de ticket pour la place de {name}. L’hôte peut la rendre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>The empty seats are kept for {names}.</source>
      <translation>Les places vides sont réservées à {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Turn chat off</source>
      <translation>Couper le chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Turn chat on</source>
      <translation>Activer le chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Let newcomers in</source>
      <translation>Laisser entrer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Keep newcomers out</source>
      <translation>Ne plus laisser entrer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Let the removed come back</source>
      <translation>Réadmettre les exclus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Nobody new can join.</source>
      <translation>Personne d’autre ne peut entrer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Anyone on this network can join.</source>
      <translation>Tout le monde sur ce réseau peut entrer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Chat is off.</source>
      <translation>Le chat est coupé.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Newcomers and chat…</source>
      <translation>Entrées et chat…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/door.py" />
      <source>Newcomers and chat</source>
      <translation>Entrées et chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The scores stand, and nobody scores for hidden cards.</source>
      <translation>Les scores restent, et les cartes cachées ne rapportent rien.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Against the computer, it counts as a loss.</source>
      <translation>Contre l’ordinateur, cela compte comme une défaite.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The others who are at the table must agree.</source>
      <translation>Les autres personnes présentes doivent accepter.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>End now and score</source>
      <translation>Terminer et compter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>End the game now?</source>
      <translation>Terminer la partie maintenant ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The host</source>
      <translation>L’hôte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Agree</source>
      <translation>D’accord</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Play on</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>{name} would like to end the game now, and score.</source>
      <translation>{name} voudrait terminer la partie maintenant et compter les points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>End it anyway</source>
      <translation>Terminer quand même</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>Waiting for {names} to agree to end the game.</source>
      <translation>Pour terminer la partie, on attend l’accord de {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>The game is paused, because nobody has moved for a while.</source>
      <translation>La partie est en pause, car personne n’a joué depuis un moment.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/ending.py" />
      <source>{names}: the table could not wait, so the game picked your word. Have a look at it.</source>
      <translation>{names} : la table ne pouvait plus attendre, et le jeu a choisi ton mot. Regarde-le.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Pause the game</source>
      <translation>Mettre en pause</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>There is room for {count} more {count:player|players}.</source>
      <translation>Il reste {count} {count:place|places}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Look at the big screen!</source>
      <translation>Regarde le grand écran !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Join the race</source>
      <translation>Rejoindre la course</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Race</source>
      <translation>Course</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{count} {count:word|words}</source>
      <translation>{count} {count:mot|mots}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The next round will soon start by itself.</source>
      <translation>La prochaine manche va bientôt commencer toute seule.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The first phone to join leads, and starts the game.</source>
      <translation>Le premier téléphone à entrer mène la table et lance la partie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{name} will start the game.</source>
      <translation>{name} va lancer la partie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The game starts when {count} more {count:player has|players have} joined.</source>
      <translation>La partie commence dès que {count} {count:personne de plus est là|personnes de plus sont là}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>You lead this table.</source>
      <translation>C’est toi qui mènes cette table.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>At least one player must be a person.</source>
      <translation>Au moins une personne doit jouer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The computer plays for {names}.</source>
      <translation>L’ordinateur joue pour {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Too few players are left for another game.</source>
      <translation>Il ne reste pas assez de joueurs pour une autre partie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{names} {count:is|are} ready.</source>
      <translation>{names} {count:peut|peuvent} commencer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Waiting for {names}.</source>
      <translation>On attend {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The next round starts when the time is up.</source>
      <translation>La prochaine manche commence à la fin du chrono.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Skip</source>
      <translation>Passer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Start</source>
      <translation>Commencer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Start anyway</source>
      <translation>Commencer quand même</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>You are ready</source>
      <translation>C’est noté</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Ready for round {number}</source>
      <translation>Passer à la manche {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Round {number}</source>
      <translation>Manche {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>New match</source>
      <translation>Nouveau match</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Rematch</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Play without them</source>
      <translation>Jouer sans eux</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>{names} {count:is|are} away.</source>
      <translation>{names} {count:n’est|ne sont} pas là.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Not everyone is here</source>
      <translation>Il manque quelqu’un</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Let the computer play</source>
      <translation>Faire jouer l’ordinateur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Not ready yet</source>
      <translation>Pas encore</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>End the match</source>
      <translation>Terminer le match</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>End the match now?</source>
      <translation>Terminer le match maintenant ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>The highest total so far wins.</source>
      <translation>Le meilleur total actuel l’emporte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/evening.py" />
      <source>Change seats or rules</source>
      <translation>Places et règles</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/figures.py" />
      <source>a blank</source>
      <translation>un blanc</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/figures.py" />
      <source>“{letter}”</source>
      <translation>« {letter} »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/figures.py" />
      <source>{name} has {points} {points:point|points}.</source>
      <translation>{name} a {points} {points:point|points}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/game.py" />
      <source>Ask {name} for a letter.</source>
      <translation>Demande une lettre à {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>Buzz, and guess that {name} hides {word}.</source>
      <translation>Buzze, et propose que {name} cache {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>The chance that it is right is {percent}%.</source>
      <translation>Il y a {percent} % de chances que ce soit juste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>The coach knows no word that fits.</source>
      <translation>Le coach ne connaît aucun mot qui va.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>The chance of a “yes” is {percent}%.</source>
      <translation>Tu as {percent} % de chances d’avoir un « oui ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>Try asking {name} for {card}.</source>
      <translation>Demande {card} à {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/hints.py" />
      <source>Save {card} for later: it is more likely, but you learn less.</source>
      <translation>Garde {card} pour après : c’est plus probable, mais tu apprends moins.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Junior, with help</source>
      <translation>Junior, avec aide</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Pick a secret word</source>
      <translation>Choisis un mot secret</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Pick a glowing letter.</source>
      <translation>Choisis une lettre qui brille.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Now ask!</source>
      <translation>Maintenant, demande !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Which letters are in their word? Pick a glowing one.</source>
      <translation>Quelles lettres y a-t-il dans son mot ? Choisis-en une qui brille.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Yes! You get points, and another go. Pick a glowing letter.</source>
      <translation>Oui ! Tu gagnes des points et tu rejoues. Choisis une lettre qui brille.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/juniors.py" />
      <source>Now press “Ask”.</source>
      <translation>Appuie sur « Demander ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Beginner</source>
      <translation>Débutant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/levels.py" />
      <source>Expert</source>
      <translation>Expert</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Slot {slot}</source>
      <translation>Case {slot}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Rack {rack}, slot {slot}</source>
      <translation>Chevalet {rack}, case {slot}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Nobody gets points for it.</source>
      <translation>Personne ne marque de points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>That includes {points} for the last card.</source>
      <translation>Dont {points} pour la dernière carte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>A right guess wins {points} points.</source>
      <translation>Une bonne réponse rapporte {points} points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>A wrong one costs {points}, and backing out is free.</source>
      <translation>Une erreur en coûte {points}, et renoncer est gratuit.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>A wrong one costs nothing.</source>
      <translation>Une erreur ne coûte rien.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz when play goes on.</source>
      <translation>Tu pourras buzzer à la reprise.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You guess once this card is up.</source>
      <translation>À toi de deviner après cette carte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Someone else buzzed first.</source>
      <translation>Quelqu’un a buzzé avant toi.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>Know a whole word? Buzz to guess it.</source>
      <translation>Tu as trouvé un mot ? Buzze pour le dire.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz once all words are hidden.</source>
      <translation>Tu pourras buzzer quand tous les mots seront cachés.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz again next turn.</source>
      <translation>Tu pourras rebuzzer au prochain tour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You cannot buzz in your own turn.</source>
      <translation>Tu ne peux pas buzzer pendant ton tour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>You can buzz only while another word hides {count} cards or more.</source>
      <translation>On ne peut buzzer que si un autre mot cache au moins {count} cartes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>If there is no blank, that costs you nothing.</source>
      <translation>S’il n’y a pas de blanc, tu ne perds rien.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/offers.py" />
      <source>If there is no blank, that costs you {points} {points:point|points}.</source>
      <translation>S’il n’y a pas de blanc, tu perds {points} {points:point|points}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Turn up a marked card: click it, or use the arrows and Enter.</source>
      <translation>Retourne une carte marquée : clique, ou flèches et Entrée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>That was refused before. Press Enter to ask {name} again anyway.</source>
      <translation>Déjà refusé. Entrée pour redemander quand même à {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Press Enter to ask {name} for {card}.</source>
      <translation>Appuie sur Entrée pour demander {card} à {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Ask {name} for a letter, or pick another rack.</source>
      <translation>Demande une lettre à {name}, ou change de chevalet.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>It is time to hide a word.</source>
      <translation>C’est le moment de cacher un mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Any one of your cards must be turned up.</source>
      <translation>Tu dois retourner une de tes cartes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>You hide {card}, and must turn one up.</source>
      <translation>Tu caches {card}, et tu dois en retourner un.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/prompts.py" />
      <source>Want to guess a word next? F2 buzzes now.</source>
      <translation>Envie de deviner un mot ensuite ? F2 buzze dès maintenant.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Red team</source>
      <translation>Équipe rouge</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Blue team</source>
      <translation>Équipe bleue</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Gold team</source>
      <translation>Équipe dorée</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Purple team</source>
      <translation>Équipe violette</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Green team</source>
      <translation>Équipe verte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Pink team</source>
      <translation>Équipe rose</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The race is paused.</source>
      <translation>La course est en pause.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Pick letters to uncover the word. Spell it first for the most points.</source>
      <translation>Choisis des lettres pour découvrir le mot. Plus tôt tu l’écris, plus tu gagnes de points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>In each beat you may pick one letter and try one spelling. A mistake costs nothing.</source>
      <translation>À chaque tour, tu peux choisir une lettre et proposer un mot. Une erreur ne coûte rien.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The right letter that most people picked is turned up for everyone.</source>
      <translation>La bonne lettre la plus choisie est retournée pour tout le monde.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Word {number} of {count}</source>
      <translation>Mot {number} sur {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You scored {points} {points:point|points}.</source>
      <translation>Tu as marqué {points} {points:point|points}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The word was {word}.</source>
      <translation>Le mot était {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You won {points} {points:point|points} with it.</source>
      <translation>Il t’a rapporté {points} {points:point|points}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Get ready to race!</source>
      <translation>À vos marques !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You know that it has {cards}.</source>
      <translation>Tu sais qu’il contient {cards}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>What is the word?</source>
      <translation>Quel est ce mot ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Last beat!</source>
      <translation>Dernier tour !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Spell it for {points}</source>
      <translation>L’écrire pour {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Not in it: {cards}</source>
      <translation>Pas dedans : {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Waiting for the racers to come back</source>
      <translation>On attend le retour des participants</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{count} of {total} {count:has|have} picked</source>
      <translation>{count} sur {total} {count:a|ont} choisi</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Got it · now worth {points}</source>
      <translation>Trouvé · il vaut encore {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Spell it now for {points}</source>
      <translation>Écris-le maintenant pour {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{count} teams share the win!</source>
      <translation>{count} équipes se partagent la victoire !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{name} wins!</source>
      <translation>{name} gagne !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{count} racers share the win!</source>
      <translation>{count} participants se partagent la victoire !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You got it! {points}</source>
      <translation>Tu as trouvé ! {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Wait for the next beat.</source>
      <translation>Attends le prochain tour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You can still pick a letter.</source>
      <translation>Tu peux encore choisir une lettre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Last chance to spell it!</source>
      <translation>Dernière chance de l’écrire !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Know the word? Spell it!</source>
      <translation>Tu connais le mot ? Écris-le !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Pick a letter, or spell it</source>
      <translation>Choisis une lettre, ou écris le mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Cheer the others on.</source>
      <translation>Encourage les autres.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>It is not {word}. That costs nothing.</source>
      <translation>Ce n’est pas {word}. Ça ne coûte rien.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>You picked {card}.</source>
      <translation>Tu as choisi {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Your pick, {card}, is in it: {points}</source>
      <translation>Ton choix, {card}, y est : {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>Your pick, {card}, is not in it.</source>
      <translation>Ton choix, {card}, n’y est pas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>The room found {card}.</source>
      <translation>La salle a trouvé {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race.py" />
      <source>{card} is struck out.</source>
      <translation>On raye {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>You</source>
      <translation>Toi</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>{count} {count:racer is|racers are} in.</source>
      <translation>{count} {count:participant est prêt|participants sont prêts}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Scan the code to race.</source>
      <translation>Scanne le code pour participer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>The race starts once everyone is here.</source>
      <translation>La course commence quand tout le monde est là.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Race again</source>
      <translation>Nouvelle course</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>More time</source>
      <translation>Plus de temps</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Skip this word</source>
      <translation>Passer ce mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Go on</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>End the race</source>
      <translation>Finir la course</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>End the race now?</source>
      <translation>Finir la course maintenant ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Computer</source>
      <translation>Ordinateur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Away</source>
      <translation>Hors ligne</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/race_room.py" />
      <source>Leads the table</source>
      <translation>Mène la table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The game has moved on.</source>
      <translation>La partie a avancé entre-temps.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The game is paused.</source>
      <translation>La partie est en pause.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The host’s dictionary does not have that word.</source>
      <translation>Ce mot n’est pas dans le dictionnaire de l’hôte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The rules do not allow that move now.</source>
      <translation>Les règles ne permettent pas ce coup maintenant.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Wait for the next turn to try that rack again.</source>
      <translation>Attends le prochain tour pour retenter ce chevalet.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Buzz before you guess a word.</source>
      <translation>Buzze avant de deviner un mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>There is no word that you may guess now.</source>
      <translation>Il n’y a aucun mot que tu puisses deviner maintenant.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>That move is not yours to make.</source>
      <translation>Ce n’est pas à toi de jouer ce coup.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Only the host can do that.</source>
      <translation>Seul l’hôte peut faire cela.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>Wait for the next turn to propose that again.</source>
      <translation>Attends le prochain tour pour le proposer à nouveau.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The game has not begun.</source>
      <translation>La partie n’a pas commencé.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>That was too fast. Try again.</source>
      <translation>C’était trop rapide. Réessaie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>This table’s word list does not suit that.</source>
      <translation>La liste de mots de cette table ne s’y prête pas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>You have no hint left.</source>
      <translation>Il ne te reste aucun indice.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>That advice is not on offer now.</source>
      <translation>Ce conseil n’est pas disponible pour l’instant.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The host did not understand that.</source>
      <translation>L’hôte n’a pas compris.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/refusals.py" />
      <source>The host says: {reason}</source>
      <translation>L’hôte indique : {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Well spotted, {name}!</source>
      <translation>Bien vu, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>How did you see that, {name}?</source>
      <translation>Comment as-tu vu ça, {name} ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>What a buzz, {name}!</source>
      <translation>Quel coup de buzzer, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>That was a brave try, {name}.</source>
      <translation>C’était courageux, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>I like your daring, {name}.</source>
      <translation>J’aime ton audace, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You’re on a roll, {name}!</source>
      <translation>Quelle série, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>One after another, {name}!</source>
      <translation>L’une après l’autre, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>There’s no stopping you, {name}!</source>
      <translation>Rien ne t’arrête, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You’re making me think, {name}.</source>
      <translation>Tu me fais réfléchir, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>What have you hidden there, {name}?</source>
      <translation>Qu’as-tu donc caché là, {name} ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You chose your word well, {name}.</source>
      <translation>Tu as bien choisi ton mot, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Nicely finished, {name}!</source>
      <translation>Joliment terminé, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Down to the last card. Bravo, {name}!</source>
      <translation>Jusqu’à la dernière carte. Bravo, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You made that card count, {name}!</source>
      <translation>Tu as bien profité de cette carte, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Just the moment for a “yes”, {name}!</source>
      <translation>Un « oui » qui tombe à pic, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Well played, {name}!</source>
      <translation>Bien joué, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>You earned that win, {name}.</source>
      <translation>Tu as mérité cette victoire, {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Hats off to you, {name}!</source>
      <translation>Chapeau, {name} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>This one is yours, {name}. Congratulations!</source>
      <translation>Celle-ci est pour toi, {name}. Félicitations !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>Thank you for the game!</source>
      <translation>Merci pour la partie !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>That was fun. Shall we play again?</source>
      <translation>C’était amusant. On rejoue ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>I enjoyed that. Come back soon!</source>
      <translation>Ça m’a plu. Reviens vite !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/remarks.py" />
      <source>It’s a pleasure to play with you.</source>
      <translation>C’est un plaisir de jouer avec toi.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Cards found</source>
      <translation>Cartes trouvées</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Multipliers</source>
      <translation>Multiplicateurs</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Last cards</source>
      <translation>Dernières cartes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Right buzzes</source>
      <translation>Buzz réussis</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Kept hidden</source>
      <translation>Restées cachées</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Activity cards</source>
      <translation>Cartes action</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Wrong blanks</source>
      <translation>Blancs ratés</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Wrong buzzes</source>
      <translation>Buzz ratés</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Insisted on: not in the dictionary</source>
      <translation>Mot imposé : hors dictionnaire</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>You win!</source>
      <translation>Tu as gagné !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>The yellow cards were never found.</source>
      <translation>Les cartes jaunes n’ont jamais été trouvées.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{count} {count:win|wins}</source>
      <translation>{count} {count:victoire|victoires}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{name} hid it, and it drew {count} {count:miss|misses}.</source>
      <translation>{name} l’a caché, et il a causé {count} {count:raté|ratés}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Toughest word</source>
      <translation>Le mot le plus coriace</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{name} guessed it, for {points} points.</source>
      <translation>{name} l’a deviné, pour {points} points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Best buzz</source>
      <translation>Meilleur buzz</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>Round {number} of {count}</source>
      <translation>Manche {number} sur {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{names} are the champions!</source>
      <translation>{names} remportent le match !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/results.py" />
      <source>{name} is the champion!</source>
      <translation>{name} remporte le match !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Classic</source>
      <translation>Classique</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>As it came in the box, which stops at four players.</source>
      <translation>Comme dans la boîte, qui s’arrête à quatre joueurs.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Family</source>
      <translation>Famille</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Short words, any letters, and no penalty for a blank.</source>
      <translation>Mots courts, toutes lettres, blancs sans pénalité.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Strict</source>
      <translation>Strict</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No notes, and no buzzing in your own turn.</source>
      <translation>Pas de notes, et pas de buzz pendant ton tour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Skill</source>
      <translation>Tactique</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No activity cards, so no luck of the draw.</source>
      <translation>Pas de cartes action, donc pas de hasard.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>As in the later edition, a word may use any letters.</source>
      <translation>Comme dans la réédition, toutes les lettres sont permises.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>For a young child: pictures to hide, glowing keys, no penalties and no timer</source>
      <translation>Pour un jeune enfant : des images à cacher, des touches qui brillent, ni pénalités ni minuteur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>House rules</source>
      <translation>Règles maison</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{seconds} s a move</source>
      <translation>{seconds} s par coup</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Two racks each (two players)</source>
      <translation>Deux chevalets chacun (à deux)</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No activity cards</source>
      <translation>Sans cartes action</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No buzzing</source>
      <translation>Sans buzzer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>No notes</source>
      <translation>Sans notes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{fewest} letters or more, up to {blanks} {blanks:blank|blanks}</source>
      <translation>{fewest} lettres ou plus, jusqu’à {blanks} {blanks:blanc|blancs}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Off</source>
      <translation>Aucune</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Kind of game</source>
      <translation>Type de partie</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Language of play</source>
      <translation>Langue du jeu</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Rounds in the match</source>
      <translation>Manches du match</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Time for a move</source>
      <translation>Temps par coup</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>+ Computer</source>
      <translation>+ Ordinateur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>From the gentlest to the strongest</source>
      <translation>Du plus doux au plus fort</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Rules…</source>
      <translation>Règles…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>Language of play: {language}</source>
      <translation>Langue du jeu : {language}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>A language that this release lacks</source>
      <translation>Une langue absente de cette version</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/rules.py" />
      <source>{count} {count:round|rounds}</source>
      <translation>{count} {count:manche|manches}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>And the scores are…</source>
      <translation>Et voici les scores…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>“{name}, any {letter}?”</source>
      <translation>« {name}, un {letter} ? »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>“{name}, any blank?”</source>
      <translation>« {name}, un blanc ? »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>“{name}, is it {word}?”</source>
      <translation>« {name}, c’est {word} ? »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} buzzed!</source>
      <translation>{name} a buzzé !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} is turning up a card.</source>
      <translation>{name} retourne une carte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} got it!</source>
      <translation>{name} a trouvé !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} found the last card!</source>
      <translation>{name} trouve la dernière carte !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name}’s word</source>
      <translation>Le mot de {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} takes the lead!</source>
      <translation>{name} passe en tête !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>{name} draws a card</source>
      <translation>{name} pioche une carte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>The last turns!</source>
      <translation>Les derniers tours !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>What was {name} hiding?</source>
      <translation>Que cachait {name} ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>Tried before: {cards}</source>
      <translation>Déjà essayé : {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/scenes.py" />
      <source>The totals after round {number} of {count}</source>
      <translation>Les totaux après la manche {number} sur {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>The computer plays</source>
      <translation>L’ordinateur joue</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Open seat</source>
      <translation>Place libre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Watching</source>
      <translation>Regarde</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Take my seat back</source>
      <translation>Reprendre ma place</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Waiting for {names} to come back.</source>
      <translation>On attend le retour de {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Waiting for someone to take the open seat.</source>
      <translation>On attend que quelqu’un prenne la place libre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>{name} has not moved for a while.</source>
      <translation>{name} n’a pas joué depuis un moment.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Let the computer make this move</source>
      <translation>Laisser l’ordinateur jouer ce coup</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Give the seat back</source>
      <translation>Rendre la place</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Give the seat to…</source>
      <translation>Donner la place à…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Who gets this seat?</source>
      <translation>Qui prend cette place ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>They will see its word.</source>
      <translation>Cette personne verra son mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Has left</source>
      <translation>A quitté la table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>On a phone, which is asleep</source>
      <translation>Sur un téléphone, en veille</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>On a phone</source>
      <translation>Sur un téléphone</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>At this screen</source>
      <translation>Sur cet écran</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>At the host’s screen</source>
      <translation>Sur l’écran de l’hôte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>For a guest</source>
      <translation>Pour un invité</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/seats.py" />
      <source>Guest</source>
      <translation>Invité</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} gets {points} {points:point|points} for that card.</source>
      <translation>{name} marque {points} {points:point|points} pour cette carte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The activity card gives {name} {points} more {points:point|points}.</source>
      <translation>La carte action donne {points} {points:point|points} de plus à {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>That was the word’s last card, so {name} gets {points} more {points:point|points}.</source>
      <translation>C’était la dernière carte du mot : {name} marque {points} {points:point|points} de plus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} gets {points} {points:point|points} for that guess.</source>
      <translation>{name} marque {points} {points:point|points} pour cette réponse.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} gets {points} {points:point|points} for keeping cards hidden to the end.</source>
      <translation>{name} marque {points} {points:point|points} pour avoir gardé des cartes cachées jusqu’au bout.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Asking for a blank in vain costs {name} {points} {points:point|points}.</source>
      <translation>Demander un blanc pour rien coûte {points} {points:point|points} à {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>That wrong guess costs {name} {points} {points:point|points}.</source>
      <translation>Cette erreur coûte {points} {points:point|points} à {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} buzzed, and then backed out. That costs nothing.</source>
      <translation>{name} a buzzé, puis a renoncé. Cela ne coûte rien.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} buzzed, but ran out of time. That costs nothing.</source>
      <translation>{name} a buzzé, mais le temps est écoulé. Cela ne coûte rien.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The table could not wait, so the game picked a word for {name}.</source>
      <translation>La table ne pouvait plus attendre : le jeu a choisi un mot pour {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The table could not wait, so the word that {name} had typed was hidden.</source>
      <translation>La table ne pouvait plus attendre : le mot tapé par {name} a été caché.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} ran out of time, so the game picked the card.</source>
      <translation>Le temps de {name} est écoulé : le jeu a choisi la carte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The computer makes this move for {name}.</source>
      <translation>L’ordinateur joue ce coup pour {name}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} hid a word under {count} {count:card|cards}.</source>
      <translation>{name} a caché un mot sous {count} {count:carte|cartes}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} takes the extra turn.</source>
      <translation>{name} joue son tour en plus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>It is {name}’s turn.</source>
      <translation>C’est à {name} de jouer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} drew “{card}”.</source>
      <translation>{name} a pioché « {card} ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} hides no blank, so nothing is turned up.</source>
      <translation>{name} ne cache aucun blanc, donc rien n’est retourné.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} hides no card, so nothing is turned up.</source>
      <translation>{name} ne cache aucune carte, donc rien n’est retourné.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} asked {owner} for {card}.</source>
      <translation>{name} a demandé {card} à {owner}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} ran out of time, so the turn is over.</source>
      <translation>Le temps de {name} est écoulé : son tour est fini.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} buzzed, and guessed that {owner} hides {word}.</source>
      <translation>{name} a buzzé, et pense que {owner} cache {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} turned up {card} in slot {slot}.</source>
      <translation>{name} a retourné {card} en case {slot}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{name} turned up all {count} hidden cards.</source>
      <translation>{name} a retourné ses {count} cartes cachées.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Only {name} still hides cards.</source>
      <translation>Il n’y a plus que {name} qui cache des cartes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Everyone else gets {count} last turns.</source>
      <translation>Les autres ont {count} derniers tours.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>The table agreed to end the game here.</source>
      <translation>La table a décidé d’arrêter la partie ici.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>Not everyone agreed to end, so the game goes on.</source>
      <translation>Tout le monde ne veut pas arrêter : la partie continue.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/sentences.py" />
      <source>{names} share the win!</source>
      <translation>{names} se partagent la victoire !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Nobody is in the seat of {names}, so the game waits.</source>
      <translation>La place de {names} est vide, alors la partie attend.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Waiting for {names} to hide a word.</source>
      <translation>On attend le mot de {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Hiding a word</source>
      <translation>Cache un mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Turning up a card</source>
      <translation>Retourne une carte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Someone has buzzed.</source>
      <translation>Quelqu’un a buzzé.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{name} buzzed, and is guessing a word.</source>
      <translation>{name} a buzzé, et devine un mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Guessing a word</source>
      <translation>Devine un mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Your turn</source>
      <translation>À toi</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>Asking</source>
      <translation>Demande</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>This question counts {count} times.</source>
      <translation>Cette question compte {count} fois.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{count} more {count:turn follows|turns follow} this one.</source>
      <translation>Il reste {count} {count:tour|tours} après celui-ci.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>This is the last turn.</source>
      <translation>C’est le dernier tour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{name} asks you for {card}.</source>
      <translation>{name} te demande {card}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/situation.py" />
      <source>{name} gets the points for it.</source>
      <translation>{name} en marque les points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Blank cards at either end make a word look longer.</source>
      <translation>Des blancs aux deux bouts font paraître un mot plus long.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>A blank is an empty card beside a word, to hide its length.</source>
      <translation>Un blanc est une carte vide à côté d’un mot, pour cacher sa longueur.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Know a whole word? Buzz at any time, and win {points} extra points.</source>
      <translation>Tu connais un mot entier ? Buzze quand tu veux, et gagne {points} points de plus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Cards that stay hidden to the end score for their owner.</source>
      <translation>Les cartes encore cachées à la fin rapportent des points à qui les cache.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>garden</source>
      <translation>jardin</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Hide a word</source>
      <translation>Cache un mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Everyone hides one under their cards.</source>
      <translation>Chacun en cache un sous ses cartes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Ask for a letter</source>
      <translation>Demande une lettre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>On a “yes”, you win that card’s points and ask again.</source>
      <translation>Si c’est « oui », tu gagnes les points de la carte et tu redemandes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>A “no” ends your turn</source>
      <translation>Un « non » termine ton tour</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Then the next player asks.</source>
      <translation>C’est alors au suivant de demander.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Know a word? Buzz!</source>
      <translation>Tu as un mot ? Buzze !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>A right guess wins big. The most points win the game.</source>
      <translation>Trouver le mot rapporte gros. Le plus de points gagne la partie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/story/teaching.py" />
      <source>Buzz!</source>
      <translation>Buzz !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>That does not fit the cards on the rack.</source>
      <translation>Cela ne correspond pas aux cartes du chevalet.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>{name} hides no blank.</source>
      <translation>{name} : aucun blanc caché.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>{name} has said no to “{letter}”.</source>
      <translation>{name} : déjà un « non » pour « {letter} ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/doubts.py" />
      <source>That was tried before, and was wrong.</source>
      <translation>Cela a déjà été tenté, et c’était faux.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/evening.py" />
      <source>A game needs at least two players.</source>
      <translation>Il faut au moins deux joueurs.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/racing/words.py" />
      <source>This list has no word to race.</source>
      <translation>Cette liste n’a aucun mot pour une course.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/rounds.py" />
      <source>Player {number}</source>
      <translation>Joueur {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/table/seating.py" />
      <source>The table is full.</source>
      <translation>La table est complète.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/board.py" />
      <source>{name}, rack {number}</source>
      <translation>{name}, chevalet {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Arrows pick the rack</source>
      <translation>Flèches : choix du chevalet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Time to guess</source>
      <translation>Temps pour deviner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>That’s the word!</source>
      <translation>C’est ce mot !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Back out</source>
      <translation>Renoncer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Erase</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>“{typed}” does not fit this rack.</source>
      <translation>« {typed} » ne va pas sur ce chevalet.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Fill in the hidden cards, blanks too.</source>
      <translation>Complète les cartes cachées, blancs compris.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Type the word.</source>
      <translation>Tape le mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>The blanks are filled in. Is that your guess?</source>
      <translation>Les blancs sont ajoutés. C’est ta réponse ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Guess it anyway?</source>
      <translation>Le proposer quand même ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/interrupt_sheet.py" />
      <source>Guess it anyway</source>
      <translation>Proposer quand même</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>already refused</source>
      <translation>déjà refusé</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>glowing</source>
      <translation>brille</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>Blank</source>
      <translation>Blanc</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/keys.py" />
      <source>{points} if “no”</source>
      <translation>{points} si « non »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/log_view.py" />
      <source>Moves</source>
      <translation>Coups</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/meanings.py" />
      <source>Meanings</source>
      <translation>Définitions</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/meanings.py" />
      <source>No meaning found.</source>
      <translation>Aucune définition trouvée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/meanings.py" />
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/panel_art.py" />
      <source>Total {points}</source>
      <translation>Total {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/panel_art.py" />
      <source>Said no to</source>
      <translation>Non à</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>empty</source>
      <translation>vide</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>hidden</source>
      <translation>cachée</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>blank</source>
      <translation>blanc</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/rack_model.py" />
      <source>slot {slot}, {points} points, {state}</source>
      <translation>case {slot}, {points} points, {state}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/score_model.py" />
      <source>Junior</source>
      <translation>Junior</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/score_model.py" />
      <source>Said no to {cards}.</source>
      <translation>Non à {cards}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/score_view.py" />
      <source>Scores</source>
      <translation>Scores</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/board/tray.py" />
      <source>Rack</source>
      <translation>Chevalet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>About Probe Desktop</source>
      <translation>À propos de Probe Desktop</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>Licence</source>
      <translation>Licence</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>Libraries, fonts and word lists</source>
      <translation>Bibliothèques, polices et listes de mots</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>An unofficial version of Probe, the 1964 game by Parker Brothers, and not connected with its publisher. It is made with these libraries, fonts, pictures and word lists.</source>
      <translation>Une version non officielle de Probe, le jeu de Parker Brothers de 1964, sans lien avec son éditeur. Elle utilise ces bibliothèques, polices, images et listes de mots.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/about.py" />
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/rules.py" />
      <source>How to play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/help/rules.py" />
      <source>Take the first lesson</source>
      <translation>Suivre la première leçon</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>Match, rounds: {count}</source>
      <translation>Match, manches : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>With hints, not rated</source>
      <translation>Avec indices, ne compte pas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>With hints</source>
      <translation>Avec indices</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>Not rated</source>
      <translation>Ne compte pas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>A record cannot be read</source>
      <translation>Une partie est illisible</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>Finished games</source>
      <translation>Parties terminées</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/games.py" />
      <source>{file} has been kept as it is.</source>
      <translation>{file} a été gardé tel quel.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Computer ({level})</source>
      <translation>Ordinateur ({level})</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Rating {number}</source>
      <translation>Force {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Won</source>
      <translation>Gagnées</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Tied</source>
      <translation>Égalités</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Lost</source>
      <translation>Perdues</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Best score</source>
      <translation>Record</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>1 miss</source>
      <translation>1 raté</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>{count} misses</source>
      <translation>Ratés : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Toughest words</source>
      <translation>Mots les plus coriaces</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/players.py" />
      <source>Players</source>
      <translation>Joueurs</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/progress.py" />
      <source>{name}’s rating</source>
      <translation>Force : {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Everyday words</source>
      <translation>Mots courants</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Races</source>
      <translation>Courses</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Report</source>
      <translation>Bilan</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Every race that you host is kept here.</source>
      <translation>Chaque course que tu organises est gardée ici.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>Delete this race for good?</source>
      <translation>Supprimer cette course pour de bon ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/races.py" />
      <source>The game was not deleted</source>
      <translation>La partie n’a pas été supprimée</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Reading the records</source>
      <translation>Lecture des parties</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Join with namesakes…</source>
      <translation>Réunir les homonymes…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>History</source>
      <translation>Historique</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>A phone can come back as someone new. Their games would count together.</source>
      <translation>Un téléphone peut revenir comme quelqu’un de nouveau. Leurs parties seraient comptées ensemble.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Is every {name} here the same person?</source>
      <translation>Chaque « {name} » ici est-il la même personne ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Yes</source>
      <translation>Oui</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Every game that you finish is kept here.</source>
      <translation>Chaque partie que tu termines est gardée ici.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Hide rounds</source>
      <translation>Masquer les manches</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Show rounds</source>
      <translation>Voir les manches</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Details</source>
      <translation>Détails</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Probe games</source>
      <translation>Parties de Probe</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Save the record</source>
      <translation>Enregistrer la partie</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>The record was not saved</source>
      <translation>La partie n’a pas été enregistrée</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Saved as {file}</source>
      <translation>Enregistrée sous {file}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/history/screen.py" />
      <source>Delete this game for good?</source>
      <translation>Supprimer cette partie pour de bon ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>Play</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>Lesson</source>
      <translation>Leçon</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>Next: {name}</source>
      <translation>À suivre : {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/alone.py" />
      <source>“{words}”</source>
      <translation>« {words} »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Today’s rack</source>
      <translation>Chevalet du jour</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>One word, two minutes</source>
      <translation>Un mot, deux minutes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Not saved</source>
      <translation>Non enregistré</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Cannot be read</source>
      <translation>Illisible</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Yesterday’s saves your streak</source>
      <translation>Celui d’hier sauve ta série</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>{count} days in a row</source>
      <translation>{count} jours de suite</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Done</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Points: {points}</source>
      <translation>Points : {points}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/daily_tile.py" />
      <source>Not finished</source>
      <translation>Pas terminé</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/progress.py" />
      <source>Your rating</source>
      <translation>Ta force</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>Alone</source>
      <translation>En solo</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>Against the computer</source>
      <translation>Contre l’ordinateur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>Together</source>
      <translation>Ensemble</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>With phones, or at this screen</source>
      <translation>Sur téléphones, ou ici</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>New to Probe? Learn it in three minutes.</source>
      <translation>Tu découvres Probe ? Apprends en trois minutes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/screen.py" />
      <source>An unofficial version of the 1964 game by Parker Brothers</source>
      <translation>Version non officielle du jeu de Parker Brothers de 1964</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>How will you play?</source>
      <translation>Comment voulez-vous jouer ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>With phones</source>
      <translation>Avec des téléphones</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>This screen is the stage. Nothing to install.</source>
      <translation>Cet écran sert de scène. Rien à installer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>All at this computer</source>
      <translation>Tous à cet ordinateur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>Take turns at one keyboard.</source>
      <translation>Chacun son tour au même clavier.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>Join another table</source>
      <translation>Rejoindre une autre table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/together_sheet.py" />
      <source>Someone on this network is the host.</source>
      <translation>Quelqu’un sur ce réseau est l’hôte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Yesterday</source>
      <translation>Hier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Today</source>
      <translation>Aujourd’hui</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>{count} days ago</source>
      <translation>Il y a {count} jours</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>On the network, as {name}</source>
      <translation>En réseau, sous le nom {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>A saved game cannot be read</source>
      <translation>Une sauvegarde est illisible</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>The file has been kept as it is.</source>
      <translation>Le fichier a été gardé tel quel.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Hosted here</source>
      <translation>Hébergée ici</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Unfinished games</source>
      <translation>Parties en cours</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Discard</source>
      <translation>Jeter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Continue</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>Discard this game for good?</source>
      <translation>Jeter cette partie pour de bon ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/home/unfinished.py" />
      <source>The game was not discarded</source>
      <translation>La partie n’a pas été jetée</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Check that both computers are on the same network (not a guest Wi-Fi), that the host’s firewall allows Probe, that no VPN is on, and on macOS that Probe has the Local Network permission.</source>
      <translation>Vérifie que les deux ordinateurs sont sur le même réseau (pas un Wi-Fi invité), que le pare-feu de l’hôte autorise Probe, qu’aucun VPN n’est actif et, sur macOS, que Probe a l’autorisation Réseau local.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>No table answers there.</source>
      <translation>Aucune table ne répond ici.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host has closed the table.</source>
      <translation>L’hôte a fermé la table.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The table is gone. If the host opens a new one, join that.</source>
      <translation>La table n’existe plus. Si l’hôte en ouvre une autre, rejoins-la.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Your seat was given away. To watch, join again with the table’s code.</source>
      <translation>Ta place a été cédée. Pour regarder, reviens avec le code de la table.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host has removed you from the table.</source>
      <translation>L’hôte a retiré ta place à la table.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Your seat was taken up from another connection.</source>
      <translation>Ta place a été reprise depuis une autre connexion.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>That is not this table’s code.</source>
      <translation>Ce n’est pas le code de cette table.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Too many wrong codes. Wait a little, and try again.</source>
      <translation>Trop de codes faux. Attends un peu et réessaie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>This table needs another release of Probe Desktop. Update both to the latest.</source>
      <translation>Cette table demande une autre version de Probe Desktop. Mets les deux à jour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>This race is full. It takes 60 racers.</source>
      <translation>Cette course est complète. Elle accueille 60 participants.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host has left. The game goes on when they continue it.</source>
      <translation>L’hôte est parti. La partie continuera quand il la reprendra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>You have left the table</source>
      <translation>Tu as quitté la table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>This table is closed to newcomers.</source>
      <translation>Cette table n’accepte plus personne.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>Please choose another name.</source>
      <translation>Choisis un autre nom.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>A name is needed.</source>
      <translation>Il faut un nom.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host hung up, because too much was sent at once. Join again.</source>
      <translation>L’hôte a coupé la connexion, car trop de messages sont partis à la fois. Rejoins à nouveau la table.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The connection was too slow. Try again.</source>
      <translation>La connexion était trop lente. Réessaie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/reasons.py" />
      <source>The host sent something that makes no sense. Update both to the latest release.</source>
      <translation>L’hôte a envoyé quelque chose d’incompréhensible. Mets les deux à jour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Playing</source>
      <translation>En cours</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Waiting to start</source>
      <translation>En attente</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Open seats: {count}</source>
      <translation>Places libres : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Needs a code</source>
      <translation>Code requis</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Change</source>
      <translation>Modifier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Your name</source>
      <translation>Ton nom</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Or type the address on the host’s screen</source>
      <translation>Ou tape l’adresse affichée chez l’hôte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Tables nearby</source>
      <translation>Tables à proximité</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Watch</source>
      <translation>Regarder</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Connect</source>
      <translation>Connexion</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Join a table</source>
      <translation>Rejoindre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>That is not an address. One looks like 192.168.1.20:19640.</source>
      <translation>Ce n’est pas une adresse. Exemple : 192.168.1.20:19640.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>No table found yet.</source>
      <translation>Aucune table pour l’instant.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Looking for tables…</source>
      <translation>Recherche de tables…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Join</source>
      <translation>Rejoindre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>Connecting…</source>
      <translation>Connexion…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/screen.py" />
      <source>What is the table’s code?</source>
      <translation>Quel est le code de la table ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>Leave</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>The host is out of reach. You will be reconnected as soon as it is back.</source>
      <translation>L’hôte est injoignable. La connexion reprendra dès son retour.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/join/visited_room.py" />
      <source>Leave the table?</source>
      <translation>Quitter la table ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/controls/options.py" />
      <source>Less: {option}</source>
      <translation>Moins : {option}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/controls/options.py" />
      <source>More: {option}</source>
      <translation>Plus : {option}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/key_presses.py" />
      <source>“{letter}” has no card. Switch to a Latin keyboard layout, or click a key.</source>
      <translation>« {letter} » n’a pas de carte. Passe à un clavier latin, ou clique sur une touche.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/sheets/message.py" />
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/kit/sheets/message.py" />
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/pictures.py" />
      <source>Other pictures</source>
      <translation>D’autres images</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/pictures.py" />
      <source>Type my own</source>
      <translation>Taper mon mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/pictures.py" />
      <source>Hide {word}</source>
      <translation>Cacher {word}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Very easy to guess</source>
      <translation>Très facile à deviner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Easy to guess</source>
      <translation>Facile à deviner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Fairly hard to guess</source>
      <translation>Assez dur à deviner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Hard to guess</source>
      <translation>Dur à deviner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Very hard to guess</source>
      <translation>Très dur à deviner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/rating.py" />
      <source>Harder to guess: {cards}</source>
      <translation>Plus dur comme ça : {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Pick from the list</source>
      <translation>Choisir dans la liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Suggest a word</source>
      <translation>Suggérer un mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Lay it face down</source>
      <translation>Poser face cachée</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>{fewest} to {most} letters, and no names.</source>
      <translation>De {fewest} à {most} lettres, sans noms propres.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Blank cards at either end make it look longer: type a dot for each, up to {count}.</source>
      <translation>Avec des blancs aux bouts, il paraît plus long : tape un point pour chacun, {count} au plus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Blanks before</source>
      <translation>Blancs avant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Blanks after</source>
      <translation>Blancs après</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>This word is allowed. Blanks were added, so that its length does not give it away.</source>
      <translation>Ce mot est permis. Des blancs ont été ajoutés, pour que sa longueur ne le trahisse pas.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>This word is allowed. Its cards are worth {points} points.</source>
      <translation>Ce mot est permis. Ses cartes valent {points} points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Type a word.</source>
      <translation>Tape un mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Insist on my word</source>
      <translation>Garder mon mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Try the host’s dictionary</source>
      <translation>Essayer le dictionnaire de l’hôte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Add to our dictionary</source>
      <translation>Ajouter à notre dictionnaire</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Did you mean</source>
      <translation>Voulais-tu dire</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>or</source>
      <translation>ou</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/laying/screen.py" />
      <source>Added {word}.</source>
      <translation>Ajouté : {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Think of a word and type it. Put a dot before or after it: that adds a blank card, which makes the word look longer. Then press Enter.</source>
      <translation>Pense à un mot et tape-le. Mets un point avant ou après : c’est une carte vide, un blanc, et ton mot paraît plus long. Puis appuie sur Entrée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>That is the whole game: the highest score wins. F1 shows all the rules at any time.</source>
      <translation>Tu sais tout : le meilleur score gagne. F1 affiche les règles à tout moment.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>More than one of your cards matches, so you choose which to turn up. Your opponent gets the points under it. Click a marked card, or press Enter.</source>
      <translation>Plusieurs de tes cartes conviennent : tu choisis laquelle retourner. Ton adversaire gagne les points écrits dessous. Clique sur une carte marquée, ou appuie sur Entrée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Only your word is left. Your opponent gets two more turns, and then you get the points under every card that you still hide.</source>
      <translation>Il ne reste que ton mot. Ton adversaire a encore deux tours, puis tu gagnes les points de chaque carte encore cachée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>A “no” ends a turn. Now your opponent asks you, and gets points for each of your cards that turns up.</source>
      <translation>Un « non » termine le tour. Ton adversaire t’interroge maintenant, et gagne des points pour chaque carte que tu retournes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Every turn begins with an activity card. Some bring points, and some turn up a card.</source>
      <translation>Chaque tour commence par une carte action. Certaines donnent des points, d’autres retournent une carte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Ask for a letter: type it, or click its key. Try “{letter}”.</source>
      <translation>Demande une lettre : tape-la, ou clique sur sa touche. Essaie « {letter} ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>A “yes” wins the points under the card, and you ask again. Only one card turns up each time, so the same letter may still be hiding. Try “{letter}”.</source>
      <translation>Un « oui » rapporte les points sous la carte, et tu redemandes. On ne retourne qu’une carte à la fois : la même lettre peut encore se cacher. Essaie « {letter} ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>There was another! You go on until you hear “no”. Try “{letter}”, and see what happens.</source>
      <translation>Il y en avait une autre ! Tu continues jusqu’à un « non ». Essaie « {letter} », pour voir.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>You can ask for a blank card too, but then a “no” costs 50 points. This word hides one: click Blank, or type a dot and press Enter.</source>
      <translation>Tu peux aussi demander un blanc, mais un « non » coûte alors 50 points. Ce mot en cache un : clique sur Blanc, ou tape un point puis Entrée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Finding a word’s last card wins 50 extra points. Guessing the word while five or more cards are hidden wins 100! To do that, you buzz. Press F2, type {word}, and press Enter.</source>
      <translation>La dernière carte d’un mot rapporte 50 points de plus. Si tu le devines avec au moins cinq cartes cachées, c’est 100 ! Pour cela, tu buzzes. Appuie sur F2, tape {word}, puis Entrée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>You can buzz again after this turn. To end the turn, ask for a letter that is not there, such as “X” or “Z”.</source>
      <translation>Tu pourras de nouveau buzzer après ce tour. Pour le finir, demande une lettre qui n’y est pas, comme « X » ou « Z ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/advice.py" />
      <source>Go on asking. The word is {word}, and its last card wins 50 extra points.</source>
      <translation>Continue. Le mot est {word}, et sa dernière carte rapporte 50 points de plus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>End the lesson</source>
      <translation>Finir la leçon</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>elephant</source>
      <translation>éléphant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>Tutor</source>
      <translation>Prof</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>Home</source>
      <translation>Accueil</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lesson/screen.py" />
      <source>Play the computer</source>
      <translation>Jouer contre l’ordinateur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/chat.py" />
      <source>{name} (watching)</source>
      <translation>{name} (regarde)</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/chat.py" />
      <source>Say something</source>
      <translation>Dis quelque chose</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/crowd.py" />
      <source>{names} joined.</source>
      <translation>Arrivée de {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/give_seat.py" />
      <source>Who plays at this screen?</source>
      <translation>Qui joue sur cet écran ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/give_seat.py" />
      <source>Someone here</source>
      <translation>Quelqu’un d’ici</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/give_seat.py" />
      <source>They will see its word. Anyone who joins the table now is listed here.</source>
      <translation>Cette personne verra son mot. Quiconque rejoint la table apparaît ici.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Let others join</source>
      <translation>Ouvrir aux autres</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Anyone on this Wi-Fi can then sit down with a phone or a computer, where nobody sees their word.</source>
      <translation>Chacun sur ce Wi-Fi pourra s’asseoir avec un téléphone ou un ordinateur, où personne ne voit son mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Playing on several screens?</source>
      <translation>Vous jouez sur plusieurs écrans ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Name and code…</source>
      <translation>Nom et code…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/invitation.py" />
      <source>Close to others</source>
      <translation>Fermer aux autres</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Nobody arrives?</source>
      <translation>Personne n’arrive ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Scan to sit down</source>
      <translation>Scanne pour t’asseoir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>or open {address}</source>
      <translation>ou ouvre {address}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Only this computer can reach that address.</source>
      <translation>Seul cet ordinateur atteint cette adresse.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>on the same Wi-Fi. Nothing to install.</source>
      <translation>sur le même Wi-Fi. Rien à installer.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Code: {code}</source>
      <translation>Code : {code}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>QR code</source>
      <translation>Code QR</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>If nobody arrives</source>
      <translation>Si personne n’arrive</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Put the phone on this computer’s Wi-Fi: not a guest network, and not mobile data.</source>
      <translation>Mets le téléphone sur le Wi-Fi de cet ordinateur : ni réseau invité, ni données mobiles.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Turn off any VPN, on the phone and here.</source>
      <translation>Coupe tout VPN, sur le téléphone et ici.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>Let Probe through this computer’s firewall. On macOS, allow it the Local Network.</source>
      <translation>Autorise Probe dans le pare-feu de cet ordinateur. Sur macOS, donne-lui accès au réseau local.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>On Android, allow the browser to use “Nearby devices”.</source>
      <translation>Sur Android, autorise « Appareils à proximité » pour le navigateur.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>If the browser warns that the page is not secure, go on: it comes from this computer.</source>
      <translation>Si le navigateur dit que la page n’est pas sécurisée, continue : elle vient de cet ordinateur.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>On another computer, choose “Together” in Probe and join, or open the address in a browser.</source>
      <translation>Sur un autre ordinateur, choisis « Ensemble » dans Probe et rejoins la table, ou ouvre l’adresse dans un navigateur.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/join_code.py" />
      <source>This computer has several addresses. Try another:</source>
      <translation>Cet ordinateur a plusieurs adresses. Essaie-en une autre :</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>The network cannot be used</source>
      <translation>Le réseau est inutilisable</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Close the table?</source>
      <translation>Fermer la table ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Close the table</source>
      <translation>Fermer la table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Your guests will be sent home.</source>
      <translation>Tes invités devront partir.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/own_room.py" />
      <source>Host</source>
      <translation>Hôte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/person_sheet.py" />
      <source>Your animal</source>
      <translation>Ton animal</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/plans.py" />
      <source>Only words from: {names}</source>
      <translation>Seulement les mots de : {names}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/plans.py" />
      <source>Also words from: {names}</source>
      <translation>Aussi les mots de : {names}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/plans.py" />
      <source>{name}’s table</source>
      <translation>Chez {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Words</source>
      <translation>Mots</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Clue at once</source>
      <translation>Indice direct</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Clue later</source>
      <translation>Indice après</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>No clue</source>
      <translation>Sans indice</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>The hardest words</source>
      <translation>Les plus durs</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>No teams</source>
      <translation>Sans équipes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Deal teams</source>
      <translation>Faire des équipes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Say it again</source>
      <translation>Répéter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Back to the lobby</source>
      <translation>Retour au salon</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Racers and QR code</source>
      <translation>Participants et code QR</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Race the hardest again</source>
      <translation>Refaire les plus durs</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>{reason}. You can play on, and saving is tried again every few seconds.</source>
      <translation>{reason}. Tu peux continuer : l’enregistrement est retenté toutes les quelques secondes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>This game is not being saved</source>
      <translation>Cette partie n’est pas enregistrée</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Animal names in place of typed ones</source>
      <translation>Des noms d’animaux à la place des noms tapés</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>Back to the race</source>
      <translation>Retour à la course</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/race_desk.py" />
      <source>The list “{name}” is gone. Choose other words.</source>
      <translation>La liste « {name} » n’existe plus. Choisis d’autres mots.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/room.py" />
      <source>Chat · F4</source>
      <translation>Discussion · F4</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/room.py" />
      <source>Seats</source>
      <translation>Places</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/room.py" />
      <source>Seats and QR code</source>
      <translation>Places et code QR</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Its own</source>
      <translation>Les siens</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Everyday</source>
      <translation>Courants</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Cunning</source>
      <translation>Rusés</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Shortest word</source>
      <translation>Lettres min.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Most blanks</source>
      <translation>Blancs max.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Cost of a wrong blank</source>
      <translation>Coût d’un blanc raté</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Only the letters in a deck</source>
      <translation>Lettres du paquet seules</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Keep notes of each “no”</source>
      <translation>Noter chaque « non »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Players may buzz</source>
      <translation>On peut buzzer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Also in your own turn</source>
      <translation>Aussi pendant ton tour</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Blanks must be guessed too</source>
      <translation>Les blancs sont à deviner aussi</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>May insist on unlisted words</source>
      <translation>Mots inconnus permis</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Owners choose the card to show</source>
      <translation>Choisir la carte à montrer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Allow hints from the coach</source>
      <translation>Autoriser les indices</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Turns</source>
      <translation>Tours</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Guessing a whole word</source>
      <translation>Deviner un mot entier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Everyday words are longer, and fun to uncover. Cunning words are short and rare, and hide among blanks. An animal keeps its own habit either way.</source>
      <translation>Les mots courants sont plus longs, et amusants à découvrir. Les mots rusés sont courts et rares, et se cachent parmi des blancs. Chaque animal garde son habitude.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>The computer’s words</source>
      <translation>Mots de l’ordinateur</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>House rules.</source>
      <translation>Règles maison.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Only word lists: {count}</source>
      <translation>Listes seules : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>Word lists: {count}</source>
      <translation>Listes de mots : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/rules_form.py" />
      <source>The computer’s words: {kind}</source>
      <translation>Mots de l’ordinateur : {kind}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>+ Someone here</source>
      <translation>+ Quelqu’un ici</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>Everyone who joins appears here.</source>
      <translation>Chaque personne qui entre apparaît ici.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>Rounds</source>
      <translation>Manches</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/screen.py" />
      <source>More rules…</source>
      <translation>Plus de règles…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/seats.py" />
      <source>Back to the table</source>
      <translation>Retour à la table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Still me: use this name everywhere</source>
      <translation>C’est toujours moi : utiliser ce nom partout</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>The same person, under a new name</source>
      <translation>La même personne, sous un autre nom</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Name and code</source>
      <translation>Nom et code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>None: anyone may join</source>
      <translation>Aucun : ouvert à tous</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Name of the table</source>
      <translation>Nom de la table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/lobby/table_sheets.py" />
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/controls.py" />
      <source>Next: {cards}</source>
      <translation>Ensuite : {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/curtain.py" />
      <source>Nobody else is looking</source>
      <translation>Personne d’autre ne regarde</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/curtain.py" />
      <source>Pass the computer to {name}</source>
      <translation>Passe l’ordinateur à {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/deck.py" />
      <source>Activity card</source>
      <translation>Carte action</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/hints.py" />
      <source>Hint · {count} left · F5</source>
      <translation>Indices : {count} · F5</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/interrupting.py" />
      <source>You made no guess, and that costs nothing.</source>
      <translation>Tu n’as rien proposé, et cela ne coûte rien.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/interrupting.py" />
      <source>Time is up</source>
      <translation>Temps écoulé</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/interrupting.py" />
      <source>Guess the word</source>
      <translation>Devine le mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/moments.py" />
      <source>{name}: “{words}”</source>
      <translation>{name} : « {words} »</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Paused</source>
      <translation>En pause</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>The game goes on meanwhile</source>
      <translation>La partie continue</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Choose which card to turn up</source>
      <translation>Choisir la carte à retourner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>A game that you leave can be continued from the home screen.</source>
      <translation>Tu pourras reprendre la partie depuis l’accueil.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>If you leave, the computer plays for you. Continue, on the home screen, gets your seat back while this game lasts.</source>
      <translation>Si tu pars, l’ordinateur joue pour toi. Sur l’accueil, tu peux reprendre ta place tant que dure cette partie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Settings</source>
      <translation>Réglages</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/pause_sheet.py" />
      <source>Leave the game</source>
      <translation>Quitter la partie</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Who buzzed?</source>
      <translation>Qui a buzzé ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Nobody</source>
      <translation>Personne</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Everyone else, look away</source>
      <translation>Les autres, ne regardez pas</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/people_sheets.py" />
      <source>Hold down your name, or its number, to see your word.</source>
      <translation>Maintiens ton nom, ou son numéro, pour voir ton mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/screen.py" />
      <source>Hide your second word</source>
      <translation>Cache ton second mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/screen.py" />
      <source>Hide your word</source>
      <translation>Cache ton mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/strip.py" />
      <source>{seconds} seconds left.</source>
      <translation>Plus que {seconds} secondes.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>The table</source>
      <translation>La table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Ask</source>
      <translation>Demander</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Buzz · F2</source>
      <translation>Buzzer · F2</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>This turn</source>
      <translation>Ce tour</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>List · F8</source>
      <translation>Liste · F8</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Peek</source>
      <translation>Voir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/play/table_screen.py" />
      <source>Hint · F5</source>
      <translation>Indice · F5</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/ladder.py" />
      <source>{count} {count:star|stars}</source>
      <translation>{count} {count:étoile|étoiles}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>About as strong as {name}</source>
      <translation>À peu près au niveau de {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>From {first} to {last} in the last {count} games. The best was {best}.</source>
      <translation>De {first} à {last} sur les {count} dernières parties. Le maximum était {best}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>Play against {name}</source>
      <translation>Jouer contre {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>You keep winning. Ready for a step up?</source>
      <translation>Tu gagnes souvent. On monte d’un cran ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/progress/wording.py" />
      <source>Those were tough games. How about a gentler one?</source>
      <translation>Ces parties étaient dures. Une plus douce ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Not solved</source>
      <translation>Pas trouvé</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Buzzed with the right word</source>
      <translation>Mot trouvé au buzzer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Asked for every card</source>
      <translation>Trouvé carte par carte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Missed with {cards}</source>
      <translation>Raté avec {cards}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>No misses</source>
      <translation>Aucun raté</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Took the clue</source>
      <translation>Avec l’indice</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>{name}: {score} points.</source>
      <translation>{name} : {score} points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/charts.py" />
      <source>Misses: {misses}, racks: {count}.</source>
      <translation>Ratés : {misses}, chevalets : {count}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Play a friend’s rack</source>
      <translation>Jouer le chevalet d’un ami</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Type or paste the code that your friend gave you.</source>
      <translation>Tape ou colle le code qu’on t’a donné.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Give your friend this code</source>
      <translation>Donne ce code à ton ami</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>It does not show your word.</source>
      <translation>Il ne montre pas ton mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>More racks</source>
      <translation>Autres chevalets</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Can you find my word? In Probe, go to {way} and type this code:</source>
      <translation>Trouveras-tu mon mot ? Dans Probe, va dans {way} et tape ce code :</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/code_sheets.py" />
      <source>Copied. It does not give the word away.</source>
      <translation>Copié. Le mot reste secret.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Buzz</source>
      <translation>Buzzer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Show the word</source>
      <translation>Montrer le mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>free</source>
      <translation>gratuit</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Clue · {price} · F5</source>
      <translation>Indice · {price} · F5</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Your score stands, and the rack counts as played.</source>
      <translation>Ton score ne change plus, et le chevalet compte comme joué.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Buzz and guess the word while {count} or more cards are hidden, for {points} extra points.</source>
      <translation>Buzze et devine le mot tant qu’il cache au moins {count} cartes, pour {points} points de plus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for the rest. The last card wins {points} extra points.</source>
      <translation>Demande le reste. La dernière carte rapporte {points} points de plus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>It is not {words}.</source>
      <translation>Ce n’est pas {words}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Clue: {clue}</source>
      <translation>Indice : {clue}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Take the clue for {points} points? Press Enter.</source>
      <translation>Prendre l’indice pour {points} points ? Appuie sur Entrée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>No hidden card is {card}. Try another.</source>
      <translation>Aucune carte cachée n’est {card}. Essaie autre chose.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for {card}? Press Enter, or click its key.</source>
      <translation>Demander {card} ? Appuie sur Entrée ou clique sur sa touche.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>No misses left. Keep asking, just for fun, or show the word.</source>
      <translation>Plus d’essais. Continue pour le plaisir, ou montre le mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Yes! One card turns at a time, so there may be another.</source>
      <translation>Oui ! Une seule carte se retourne à la fois : il y en a peut-être une autre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for a letter or a blank.</source>
      <translation>Demande une lettre ou un blanc.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/keys.py" />
      <source>Ask for a letter.</source>
      <translation>Demande une lettre.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/more_sheet.py" />
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Misses: {count}</source>
      <translation>Ratés : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got there in the end!</source>
      <translation>Tu as fini par trouver !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it, and beat the computer!</source>
      <translation>Trouvé, et mieux que l’ordinateur !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it, with fewer misses than the computer!</source>
      <translation>Trouvé, avec moins de ratés que l’ordinateur !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it, and matched the computer!</source>
      <translation>Trouvé, avec autant de points que l’ordinateur !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>You got it!</source>
      <translation>Trouvé !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Copy result</source>
      <translation>Copier le résultat</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Days in a row</source>
      <translation>Jours de suite</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Your racks, by misses</source>
      <translation>Tes chevalets, par ratés</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Longest: {count}</source>
      <translation>Record : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Racks played: {count}</source>
      <translation>Joués : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/result.py" />
      <source>Your streak counts days that cannot be read: {count}</source>
      <translation>Jours illisibles, mais comptés : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Rack {number}</source>
      <translation>Chevalet {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>This rack cannot be opened</source>
      <translation>Impossible d’ouvrir ce chevalet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Yesterday’s rack</source>
      <translation>Chevalet d’hier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Finish yesterday’s rack today to save your streak.</source>
      <translation>Termine aujourd’hui le chevalet d’hier pour sauver ta série.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Keep practising</source>
      <translation>S’entraîner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>There is a new rack tomorrow.</source>
      <translation>Demain, un nouveau chevalet t’attend.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>A new rack is waiting.</source>
      <translation>Un nouveau chevalet t’attend.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Another day</source>
      <translation>Un autre jour</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>An earlier rack</source>
      <translation>Un ancien chevalet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Play it today to save your streak</source>
      <translation>Joue-le aujourd’hui pour sauver ta série</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Pick a day</source>
      <translation>Choisis un jour</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Words: {count}</source>
      <translation>Mots : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Which words?</source>
      <translation>Quels mots ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Words done: {count} of {total}</source>
      <translation>Mots trouvés : {count} sur {total}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Practice</source>
      <translation>Entraînement</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Next rack</source>
      <translation>Chevalet suivant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>A friend’s rack</source>
      <translation>Le chevalet d’un ami</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Set a rack for a friend</source>
      <translation>Créer un chevalet pour un ami</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Earlier days</source>
      <translation>Jours précédents</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Catch up on a rack that you missed</source>
      <translation>Rattrape un chevalet manqué</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Everyday words, or one of your lists</source>
      <translation>Des mots courants ou une de tes listes</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Type their code</source>
      <translation>Tape son code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Hide a word, and get a code to send</source>
      <translation>Cache un mot et envoie le code</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>An everyday word, with one or two blanks beside it.</source>
      <translation>Un mot courant, avec un ou deux blancs à côté.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>Household dictionary</source>
      <translation>Dictionnaire maison</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>This word will come again.</source>
      <translation>Ce mot reviendra.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/room.py" />
      <source>That was the last word. Well done!</source>
      <translation>C’était le dernier mot. Bravo !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/scoreboard.py" />
      <source>Misses left: {count}</source>
      <translation>Ratés restants : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>The clue cannot be read</source>
      <translation>L’indice est illisible</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>This word has no clue.</source>
      <translation>Ce mot n’a pas d’indice.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>This rack was played in another window</source>
      <translation>Ce chevalet a été joué dans une autre fenêtre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>Here is how it stands now.</source>
      <translation>Voici où il en est.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>Your progress with this rack could not be read</source>
      <translation>Impossible de lire ta progression sur ce chevalet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/screen.py" />
      <source>Not saved. {reason}</source>
      <translation>Non enregistré. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/puzzle/table.py" />
      <source>The rack</source>
      <translation>Chevalet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/parts.py" />
      <source>The room’s picks</source>
      <translation>Les choix de la salle</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/racer.py" />
      <source>A letter, or the whole word</source>
      <translation>Une lettre, ou le mot entier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/racer.py" />
      <source>Pick {card}</source>
      <translation>Choisir {card}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>{count} of {total}</source>
      <translation>{count} sur {total}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Not there</source>
      <translation>Absent</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Missed</source>
      <translation>Manqué</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Beat {number}</source>
      <translation>Tour {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>Save as CSV…</source>
      <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>The hardest words come first. Under each result are that racer’s wrong spellings.</source>
      <translation>Les mots les plus durs d’abord. Sous chaque résultat, les orthographes fausses.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/report.py" />
      <source>The report was not saved</source>
      <translation>Le bilan n’a pas été enregistré</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Words and options</source>
      <translation>Mots et options</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Word lists</source>
      <translation>Listes de mots</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Seconds for a beat</source>
      <translation>Secondes par tour</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Blank cards around the words</source>
      <translation>Des blancs autour des mots</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Spelling test: the voice says each word</source>
      <translation>Dictée : la voix dit chaque mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Your own lists are kept under Words, on the home screen.</source>
      <translation>Tes listes se trouvent sous Mots, sur l’écran d’accueil.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>Junior: sees each word’s picture and clue</source>
      <translation>Junior : voit l’image et l’indice de chaque mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/race/sheets.py" />
      <source>May start, pause and skip</source>
      <translation>Peut lancer, mettre en pause et passer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>Save…</source>
      <translation>Enregistrer…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>And the champion is…</source>
      <translation>Et le match revient à…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/results/post_game.py" />
      <source>Last round</source>
      <translation>Dernière manche</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/chart.py" />
      <source>Scores, move by move</source>
      <translation>Scores, coup par coup</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Asked {name} for {card}</source>
      <translation>A demandé {card} à {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Guessed {word}</source>
      <translation>A tenté {word}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Ask {name} for {card}</source>
      <translation>Demander {card} à {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Buzz {name} with {word}</source>
      <translation>Buzzer et proposer {word} à {name}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Its chance of working was {percent}%.</source>
      <translation>Il y avait {percent} % de chances de réussir.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>That is a smaller chance, but it usually leads to more points.</source>
      <translation>C’est moins, mais ça rapporte souvent plus de points à la fin.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>A good try, with no luck</source>
      <translation>Bien tenté, mais sans chance</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>It won {points} {points:point|points}!</source>
      <translation>Il a rapporté {points} {points:point|points} !</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Best move: {name}, move {number}</source>
      <translation>Meilleur coup : {name}, coup {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>To learn: {name}, move {number}</source>
      <translation>À retenir : {name}, coup {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>The coach sees nothing better.</source>
      <translation>Le coach ne voit rien de mieux.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Better</source>
      <translation>Mieux</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Wait, and do not buzz yet</source>
      <translation>Attendre, sans buzzer pour l’instant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Words that {name} could have had</source>
      <translation>Mots que {name} pouvait avoir</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>It worked, but there was a better choice.</source>
      <translation>Ça a marché, mais il y avait mieux.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>On average it loses about {points} points.</source>
      <translation>En moyenne, il coûte environ {points} points.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Words that were still possible: {count}</source>
      <translation>Mots encore possibles : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/moments.py" />
      <source>Key moments</source>
      <translation>Moments clés</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/playback.py" />
      <source>Winner</source>
      <translation>Victoire</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/playback.py" />
      <source>The words are laid.</source>
      <translation>Les mots sont posés.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Previous move</source>
      <translation>Coup précédent</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Next move</source>
      <translation>Coup suivant</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Judging the moves</source>
      <translation>Analyse des coups</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>The coach is looking at each move…</source>
      <translation>Le coach regarde chaque coup…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Show hidden cards</source>
      <translation>Voir les cartes cachées</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>Move {number} of {count}</source>
      <translation>Coup {number} sur {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>The table just before move {number}</source>
      <translation>La table juste avant le coup {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>The moves could not be judged.</source>
      <translation>Les coups n’ont pas pu être analysés.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/review/screen.py" />
      <source>There is no move to judge.</source>
      <translation>Il n’y a aucun coup à juger.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/own_name.py" />
      <source>Count my earlier games under this name</source>
      <translation>Compter mes anciennes parties sous ce nom</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/own_name.py" />
      <source>It is shown in every game. You can change it in Settings.</source>
      <translation>Il apparaît dans chaque partie. Tu peux le changer dans les réglages.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/own_name.py" />
      <source>What is your name?</source>
      <translation>Comment t’appelles-tu ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>System</source>
      <translation>Système</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>High contrast</source>
      <translation>Contrasté</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Large</source>
      <translation>Grand</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Larger</source>
      <translation>Très grand</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Fast</source>
      <translation>Rapide</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Mute</source>
      <translation>Muet</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Juniors only</source>
      <translation>Juniors seulement</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Everyone</source>
      <translation>Tout le monde</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Colours</source>
      <translation>Couleurs</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Text size</source>
      <translation>Taille du texte</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Animations</source>
      <translation>Animations</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Sound</source>
      <translation>Son</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Confirm each question</source>
      <translation>Confirmer chaque question</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>The animals’ remarks</source>
      <translation>Remarques des animaux</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>On</source>
      <translation>Activé</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Language of the menus</source>
      <translation>Langue des menus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>Time to guess after a buzz</source>
      <translation>Temps après un buzz</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/sheet.py" />
      <source>About</source>
      <translation>À propos</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/voice_switch.py" />
      <source>Read the game aloud</source>
      <translation>Lire la partie à voix haute</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/voice_switch.py" />
      <source>This computer has no voice for that language</source>
      <translation>Cet ordinateur n’a pas de voix pour cette langue</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/settings/voice_switch.py" />
      <source>Hello! Let’s play.</source>
      <translation>Bonjour ! Jouons.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/crash.py" />
      <source>Your game is saved. If it does not go on, leave it and continue it from the home screen.</source>
      <translation>Ta partie est enregistrée. Si elle se bloque, quitte-la et reprends-la depuis l’accueil.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/crash.py" />
      <source>The details are in {path}</source>
      <translation>Les détails sont dans {path}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/crash.py" />
      <source>Something went wrong</source>
      <translation>Un problème est survenu</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>Open “{name}”?</source>
      <translation>Ouvrir « {name} » ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>That closes the table that you are hosting.</source>
      <translation>Cela ferme la table dont vous êtes l’hôte.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>You would leave the game that you are playing.</source>
      <translation>Vous quitteriez la partie en cours.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>You would leave the table that you have joined.</source>
      <translation>Vous quitteriez la table que vous avez rejointe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/file_opener.py" />
      <source>You would leave the lesson.</source>
      <translation>Vous quitteriez la leçon.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/navigator.py" />
      <source>Learn</source>
      <translation>Apprendre</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/navigator.py" />
      <source>This game cannot be opened</source>
      <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/shell/navigator.py" />
      <source>The last move was not saved in full</source>
      <translation>Le dernier coup n’a pas été bien enregistré</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/backdrop.py" />
      <source>The stage</source>
      <translation>La scène</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/backdrop.py" />
      <source>Menu · Esc</source>
      <translation>Menu · Échap</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/plates.py" />
      <source>no</source>
      <translation>non</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/stage/screen.py" />
      <source>Results</source>
      <translation>Résultats</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/changes.py" />
      <source>Nothing was changed</source>
      <translation>Rien n’a été modifié</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Name of the list</source>
      <translation>Nom de la liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Keep the list</source>
      <translation>Garder la liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>There is already a list called “{name}”.</source>
      <translation>Il y a déjà une liste « {name} ».</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Replace the list?</source>
      <translation>Remplacer la liste ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Replace</source>
      <translation>Remplacer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>The list was not kept. {reason}</source>
      <translation>La liste n’a pas été gardée. {reason}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Import {file}</source>
      <translation>Importer {file}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Reading the file…</source>
      <translation>Lecture du fichier…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Edit the list</source>
      <translation>Modifier la liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>A new list</source>
      <translation>Une nouvelle liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>The list’s words</source>
      <translation>Les mots de la liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>What you typed has not been kept.</source>
      <translation>Ce que tu as saisi n’a pas été enregistré.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Throw it away</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Leave this list?</source>
      <translation>Quitter cette liste ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/keep_sheets.py" />
      <source>Type a word on each line, with any meaning after a dash. Or paste from Word, a PDF or a page.</source>
      <translation>Un mot par ligne, avec son sens après un tiret. Ou colle depuis Word, un PDF ou une page web.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Word lists for this table</source>
      <translation>Listes de mots de cette table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Add to the dictionary</source>
      <translation>En plus du dictionnaire</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Only these words</source>
      <translation>Ces mots seulement</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>With no list, any word in the dictionary may be laid.</source>
      <translation>Sans liste, tout mot du dictionnaire est permis.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>Everyone picks a word from these lists. Computer players guess from their usual words.</source>
      <translation>Chacun choisit un mot de ces listes. L’ordinateur devine avec ses mots habituels.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/lists_sheet.py" />
      <source>These words may be laid as well as those in the dictionary.</source>
      <translation>Ces mots sont permis en plus de ceux du dictionnaire.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>At the start</source>
      <translation>Au début</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>At the end</source>
      <translation>À la fin</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>Every word</source>
      <translation>Tous les mots</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>Every cell</source>
      <translation>Toutes les cellules</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>No meanings</source>
      <translation>Aucune</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/part_picker.py" />
      <source>Column {number}</source>
      <translation>Colonne {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Reading the list</source>
      <translation>Lecture de la liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Taken</source>
      <translation>Retenus</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Sheet to read</source>
      <translation>Feuille à lire</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Column to read</source>
      <translation>Colonne à lire</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Column of meanings</source>
      <translation>Colonne des définitions</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>The first row is a heading</source>
      <translation>La 1re ligne est un en-tête</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Keep the meanings</source>
      <translation>Garder les définitions</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>This workbook has several sheets. Which is the list?</source>
      <translation>Ce classeur a plusieurs feuilles. Laquelle est la liste ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>More than one column holds words. Which is the list?</source>
      <translation>Plusieurs colonnes ont des mots. Laquelle est la liste ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Where on each line are the list’s words?</source>
      <translation>Où sont les mots de la liste sur chaque ligne ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Check the words, then give the list a name.</source>
      <translation>Vérifie les mots, puis nomme la liste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Not in the dictionary, and marked with “?”: {words} ({count} in all).</source>
      <translation>Ce qui manque au dictionnaire est marqué d’un « ? » : {words} ({count} en tout).</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>No words.</source>
      <translation>Aucun mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Nothing was skipped.</source>
      <translation>Rien n’a été ignoré.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Taken: {words}</source>
      <translation>Retenu : {words}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/preview.py" />
      <source>Skipped: {count}</source>
      <translation>Ignoré : {count}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>A word that your household allows</source>
      <translation>Un mot admis chez toi</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>A word to add</source>
      <translation>Mot à ajouter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Add</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Remove the word</source>
      <translation>Retirer le mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Remove the list</source>
      <translation>Retirer la liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Edit</source>
      <translation>Modifier</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Practise</source>
      <translation>S’entraîner</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Play this list</source>
      <translation>Jouer cette liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Race this list</source>
      <translation>Course avec cette liste</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Type or paste a list…</source>
      <translation>Saisir une liste…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Import a list…</source>
      <translation>Importer une liste…</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Own words</source>
      <translation>Mes mots</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>This list is too long to edit here</source>
      <translation>Cette liste est trop longue pour être modifiée ici</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Change its file, and import it again.</source>
      <translation>Modifie son fichier, puis importe-le à nouveau.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>{reason} The file has been kept as it is.</source>
      <translation>{reason} Le fichier a été gardé tel quel.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>No words yet. Type one above.</source>
      <translation>Pas encore de mots. Tapes-en un ci-dessus.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>{word} is already here.</source>
      <translation>{word} y est déjà.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Removed {word}.</source>
      <translation>Retiré : {word}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Remove this list for good?</source>
      <translation>Retirer cette liste pour de bon ?</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>All files</source>
      <translation>Tous les fichiers</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Import a word list</source>
      <translation>Importer une liste de mots</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>A list for children, made by a language model. Edit it to keep a copy of your own.</source>
      <translation>Une liste pour enfants, faite par un modèle de langage. Modifie-la pour en garder ta copie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>Play it now, or choose it for a table when you set up a game.</source>
      <translation>Joue-la maintenant, ou choisis-la pour une table en préparant une partie.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/screen.py" />
      <source>These words are allowed at every table on this computer.</source>
      <translation>Ces mots sont admis à toutes les tables de cet ordinateur.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_list.py" />
      <source>This table’s words</source>
      <translation>Les mots de cette table</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>The game cannot start</source>
      <translation>La partie ne peut pas commencer</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>Relax the rules</source>
      <translation>Assouplir les règles</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>The rules rule out some words</source>
      <translation>Les règles excluent certains mots</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>These cannot be laid: {words} ({count})</source>
      <translation>Ceux-ci ne peuvent pas être posés : {words} ({count})</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>Relaxed rules allow words of {count} letters.</source>
      <translation>Les règles assouplies autorisent les mots de {count} lettres.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/table_words.py" />
      <source>Relaxed rules allow any number of each letter.</source>
      <translation>Les règles assouplies autorisent chaque lettre sans limite.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>1 word</source>
      <translation>1 mot</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>{count} words</source>
      <translation>{count} mots</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>{words}, the first {count} shown</source>
      <translation>{words}, les {count} premiers affichés</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>model-made</source>
      <translation>faite par IA</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>{word}, not in the dictionary</source>
      <translation>{word}, absent du dictionnaire</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>Line {number}</source>
      <translation>Ligne {number}</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/ui/words/views.py" />
      <source>Skipped</source>
      <translation>Ignorés</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/language.py" />
      <source>There is no language “{code}”. This release has: {codes}.</source>
      <translation>La langue « {code} » n’existe pas. Cette version propose : {codes}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/columns.py" />
      <source>{path}, line {line}: The words could be in any of the columns {names}.</source>
      <translation>{path}, ligne {line} : Les mots peuvent être dans chacune des colonnes {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/columns.py" />
      <source>{path}: The words could be at the start of each line (“{first}”), at its end (“{last}”), or all along it.</source>
      <translation>{path} : Les mots pourraient être au début de chaque ligne (« {first} »), à sa fin (« {last} ») ou tout du long.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>Under a different heading.</source>
      <translation>Sous un autre en-tête.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>All of column {number} is left out.</source>
      <translation>Toute la colonne {number} est ignorée.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>A row of totals.</source>
      <translation>Une ligne de totaux.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/entries.py" />
      <source>Only the first form of a word is taken.</source>
      <translation>Seule la première forme d’un mot est retenue.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/files.py" />
      <source>{path}: A word list may be at most 20 MB.</source>
      <translation>{path} : une liste de mots ne peut pas dépasser 20 Mo.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/files.py" />
      <source>{path}: This is not a plain text file, nor an xlsx or ods workbook. Copy its words, and paste them into a new list.</source>
      <translation>{path} : Ce n’est ni un fichier texte ni un classeur xlsx ou ods. Copie ses mots et colle-les dans une nouvelle liste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/formats.py" />
      <source>{path}, line {line}: A quote in this row is not closed where its cell ends.</source>
      <translation>{path}, ligne {line} : Un guillemet de cette ligne n’est pas fermé à la fin de sa cellule.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/formats.py" />
      <source>An abbreviation.</source>
      <translation>Une abréviation.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/json_rows.py" />
      <source>{path}: This looks like JSON, but it has a mistake in it.</source>
      <translation>{path} : Cela ressemble à du JSON, mais il contient une erreur.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>A title or a heading.</source>
      <translation>Un titre ou un en-tête.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>A comment.</source>
      <translation>Un commentaire.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>No word to take here.</source>
      <translation>Aucun mot à retenir ici.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/rows.py" />
      <source>Part of a sentence or a meaning.</source>
      <translation>Partie d’une phrase ou d’une définition.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/workbook.py" />
      <source>{path}: The words could be on any of the sheets {names}.</source>
      <translation>{path} : Les mots peuvent être sur chacune des feuilles {names}.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/lists/workbook.py" />
      <source>{path}: This workbook is too large once unpacked. Save the list as CSV.</source>
      <translation>{path} : Ce classeur est trop gros une fois décompressé. Enregistre la liste en CSV.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/meanings.py" />
      <source>{path} is damaged. Install the game again.</source>
      <translation>{path} est endommagé. Réinstalle le jeu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>Not in this table’s word list.</source>
      <translation>Absent de la liste de cette table.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>Not in the dictionary.</source>
      <translation>Absent du dictionnaire.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>Lay one word, with no spaces.</source>
      <translation>Pose un seul mot, sans espaces.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/referee.py" />
      <source>A word may not have a hyphen or an apostrophe.</source>
      <translation>Pas de trait d’union ni d’apostrophe.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/vocabulary.py" />
      <source>{path} does not match its dictionary. Install the game again.</source>
      <translation>{path} ne correspond pas à son dictionnaire. Réinstalle le jeu.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>Already in the list.</source>
      <translation>Déjà dans la liste.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>{path}: That column has no words.</source>
      <translation>{path} : Cette colonne ne contient aucun mot.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>{path}: No words found. Put one on each line, or separate them with commas.</source>
      <translation>{path} : aucun mot trouvé. Mets-en un par ligne, ou sépare-les par des virgules.</translation>
    </message>
    <message>
      <location filename="../../probe_desktop/words/word_list.py" />
      <source>More than one word.</source>
      <translation>Plus d’un mot.</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Pick a letter</source>
      <translation>Choisis une lettre</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Ask {name} for a blank</source>
      <translation>Demander un blanc à {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Ask {name} for {letter}</source>
      <translation>Demander {letter} à {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Hint</source>
      <translation>Indice</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Hints left: {count}</source>
      <translation>Indices restants : {count}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/asking.js" />
      <source>Ask {name}</source>
      <translation>Demander à {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/keys.js" />
      <source>Letters</source>
      <translation>Lettres</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/match.js" />
      <source>Totals</source>
      <translation>Totaux</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/rack.js" />
      <source>{cards}. Pencilled in: {notes}</source>
      <translation>{cards}. Tes notes : {notes}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/read-aloud.js" />
      <source>Read aloud</source>
      <translation>Lire à voix haute</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/seats.js" />
      <source>Change the seat of {name}</source>
      <translation>Changer la place de {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/parts/trouble.js" />
      <source>That may not have reached the host. Please try again.</source>
      <translation>L’hôte ne l’a peut-être pas reçu. Réessaie.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/choosing.js" />
      <source>Tap the card to turn it up</source>
      <translation>Touche la carte pour la retourner</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/choosing.js" />
      <source>Always choose for me</source>
      <translation>Toujours choisir pour moi</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/guessing.js" />
      <source>Fill in the hidden cards, up to the word’s last letter.</source>
      <translation>Complète les cartes cachées jusqu’à la dernière lettre.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/laying.js" />
      <source>Only you can see it.</source>
      <translation>Personne d’autre ne le voit.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/laying.js" />
      <source>Suggest</source>
      <translation>Suggérer</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/laying.js" />
      <source>The rack is full, so there are fewer blanks now.</source>
      <translation>Le chevalet est plein, il y a donc moins de blancs.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/lobby.js" />
      <source>Change my animal</source>
      <translation>Changer d’animal</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>Pencil in what you think</source>
      <translation>Note ce que tu devines</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>Card {number}: {card}</source>
      <translation>Carte {number} : {card}</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>The card before</source>
      <translation>La carte précédente</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/pencilling.js" />
      <source>The next card</source>
      <translation>La carte suivante</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/picking.js" />
      <source>Tap a picture</source>
      <translation>Touche une image</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/picking.js" />
      <source>Pictures</source>
      <translation>Images</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/race.js" />
      <source>Pick the blank</source>
      <translation>Choisir le blanc</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/table.js" />
      <source>Tap a rack to pencil in letters.</source>
      <translation>Touche un chevalet pour y noter des lettres.</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/table.js" />
      <source>hold to peek</source>
      <translation>maintiens pour voir</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/table.js" />
      <source>Pencil into the rack of {name}</source>
      <translation>Noter des lettres chez {name}</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/waiting.js" />
      <source>Play here</source>
      <translation>Jouer ici</translation>
    </message>
    <message>
      <location filename="../../resources/web/screens/waiting.js" />
      <source>Your seat is open in another tab.</source>
      <translation>Ta place est ouverte dans un autre onglet.</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/chat.js" />
      <source>Send</source>
      <translation>Envoyer</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/menu.js" />
      <source>Unread in the chat: {count}</source>
      <translation>Non lus dans le chat : {count}</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/menu.js" />
      <source>Chat, moves and seats</source>
      <translation>Chat, coups et places</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/menu.js" />
      <source>To keep your seat, just put the phone away.</source>
      <translation>Pour garder ta place, range simplement le téléphone.</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/rules.js" />
      <source>All the rules</source>
      <translation>Toutes les règles</translation>
    </message>
    <message>
      <location filename="../../resources/web/sheets/word-list.js" />
      <source>Type a word’s first letters to see others.</source>
      <translation>Tape les premières lettres d’un mot pour en voir d’autres.</translation>
    </message>
  </context>
</TS>
