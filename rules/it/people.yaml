# Italian nouns for people. rules/MORPHOLOGY.md explains the notation.
endings: o a, e a, tore trice, iere iera
irregular: >-
  uomo donna, padre madre, re regina, principe principessa, eroe eroina, professore professoressa, dottore dottoressa,
  studente studentessa, conte contessa, duca duchessa, barone baronessa, poeta poetessa, sacerdote sacerdotessa,
  campione campionessa, dio dea, genero nuora, padrino madrina, patrigno matrigna, papà mamma, marito moglie, fratello
  sorella, leone leonessa, stregone strega, difensore difenditrice, possessore posseditrice, marchese marchesa
personal_endings: tore ologo ografo
people: >-
  bambino bimbo ragazzo fanciullo figlio nonno zio cugino suocero cognato fidanzato sposo amico nemico vicino compagno
  alunno allievo maestro avvocato cittadino ministro sindaco deputato segretario funzionario proprietario volontario
  candidato esperto tecnico scienziato politico fisico chimico critico impiegato pensionato disoccupato rifugiato
  profugo esiliato sfollato immigrato emigrato invitato incaricato delegato iscritto associato alleato accusato
  imputato indagato detenuto condannato prigioniero carcerato assassino ladro sospettato ferito defunto morto malato
  ammalato invalido cieco sordo muto anziano vecchio adulto vedovo orfano padrone socio signore spagnolo tedesco
  catalano italiano americano europeo africano russo marocchino ebreo musulmano cristiano indiano contadino paesano
  pellegrino inquilino forestiero straniero vagabondo schiavo servo suddito discepolo architetto chirurgo veterinario
  bibliotecario commissario filosofo accademico universitario laureato diplomato appassionato tifoso avversario
  beneficiario destinatario rivoluzionario milionario artigiano veterano pazzo matto ubriaco drogato mago santo gatto
  lupo orso gemello interessato sconosciuto innamorato divorziato nativo fuggitivo subordinato operaio emarginato
  ricco povero infermiere cameriere consigliere parrucchiere cassiere giardiniere ragioniere portiere pioniere
  tesoriere passeggero guerriero cuoco sarto commesso fornaio macellaio ballerino poliziotto neonato scolaro pastore
  assessore monaco nero bianco umano romano veneto latino greco inviato democratico religioso sportivo cattolico
  sovrano turco napoletano britannico informatico siciliano brasiliano lombardo asiatico domestico fiorentino
  diplomatico argentino toscano sardo estraneo serbo svizzero messicano polacco austriaco nano repubblicano
  australiano laico coreano veneziano egiziano israeliano croato ucraino rumeno tunisino algerino nigeriano zingaro
  clandestino extracomunitario perseguitato oppresso deportato rapito scomparso contagiato ricoverato arrestato
  sequestrato assicurato bugiardo corrotto tiranno mercenario perito zoppo obeso handicappato ragazzino studioso
  addetto bidello postino barbone mafioso
things: >-
  politica tecnica fisica chimica critica motore settore fattore reattore trattore vettore rilevatore proiettore
  connettore interruttore calcolatore calcolatrice contenitore indicatore radiatore ventilatore generatore
  acceleratore caricatore congelatore lavatrice asciugatrice mitragliatrice regolatore denominatore equatore contatore
  amplificatore trasformatore matrice cicatrice scomparsa informatica ferita monologo
examples: >-
  professore professoressa, attore attrice, bambino bambina, infermiere infermiera, psicologo psicologa, uomo donna,
  lavoratore lavoratrice
