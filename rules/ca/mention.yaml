# Catalan words for the constructions in rules/mention.yaml, which explains the notation.

classes:
  # Endings of verbs
  ar: ar, a, en, em, eu, es, ava, aven, àvem, à, at, ant, i, in, arà, aran, arem, aria, arien, és, essin
  ir: ir, eix, eixen, im, iu, ia, ien, it, int, eixi, eixin, irà, iran, iria, ís
  t: t, da, ts, des
  c: c, ca, cs, ques
  u: u, va, us, ves
  infinitive: -ar, -er, -ir, -re
  # A word in <base-ending> is in its dictionary form, unless it is in <verb-ending>.
  base-ending: -b, -c, -d, -g, -l, -o, -p, -t, -ny
  verb-ending: -eixo, -ant, -int

  # Function words
  the: el, la, l, els, les
  a: un, una, uns, unes, altre(s), altra, algun(a/es/s/), cap
  this: aquest(a/s/es/), aquell(a/s/es/), seu(s), seva, seves
  of: de, d
  of-the: del(s)
  at-the: al(s), pel(s)
  to: a
  in: en, a
  into: a, al, en
  from: de, d, del
  with: amb
  without: sense
  by: per
  for: per, per a
  as: com, com a
  preposition: a, en, amb, sense, per, sobre, entre, des, fins, contra, sota, segons, durant
  and: i, ni
  or: o
  that: que
  conjunction: si, perquè, però, quan, mentre, doncs, sinó, on, què
  not: no, mai, tampoc, pas
  pronoun: es, s, se, em, m, me, et, t, li, el, la, l, els, les, los, lo, ens, nos, us, ho, hi, en, n, ne, ls
  auxiliary: ha, han, he, hem, havia, havien, haver, hauria, hagi, va, van, vam, varen, estat
  is: és, són, era, eren, fou, serà, seran, seria, sigui(n), ser, ésser, ha|han estat, va|van ser
  modal: pot, poden, podia, podria, podem, cal, sol, solen, solia, ha|han|hauria de|d, acostuma a, ve a, passar|passat a
  function-word: això, allò, ell(s), ella, elles, jo, tu, vostè, nosaltres, meu, meva, molt(a/s/es/), més, menys, ja, així,
    quin(a/s/es/), qual, qui, tan, tot(a/s/es/), res, cada, està, estan, també, aquí, allà, gens
  sentence-adverb: avui, aquí, abans, ara, antigament, actualment, literalment, també, així, llavors
  # Many nouns end in -ment too, so only the endings that mark an adverb are here.
  adverb: -alment, -arment, -ntment, -blement, -icament, -ivament, -osament, -adament, -idament, -àriament, -ctament,
    -ilment, -atament, -rment, simplement, senzillament, antigament, comunament, pròpiament, precisament, clarament,
    erròniament, també, ja, avui, aquí, allà, ara, abans, sempre, encara, només, gairebé, molt, més, bé, malament,
    millor, poc, força, massa, així, llavors, després, ahir, sovint, tan, gens, de vegades, ben, aviat, demà, tard,
    de seguida, pertot, arreu
  degree: molt, més, poc, força, massa, tan, ben, mal, ja, gairebé
  very: sol(a), mateix(a), simple, propi, pròpia, vell(a), antic, antiga, nou, nova, famós, famosa, cèlebre, temuda,
    primer(a), últim(a), darrer(a), gran, dos, dues, tres, quatre, cinc, diversos, diverses, molts, moltes, doble, millor
  such-as: com, com ara, tals com, per exemple, com per exemple, del tipus, de l estil de|d, del tipus de|d
  instead-of: en lloc|comptes|compte de|d, i no pas?, no pas, sinó, millor que, a|en favor de|d, que no pas,
    en substitució de|d
  has: té, tenen, tenia, tenir, porta, porten, portava, portar, du(u), duen, dur, perd, conserva, admet, manté, conté, canvia, fa,
    forma, necessita, adquirit, agafat, tingut, perdut, canviat de
  seems: sembla, semblen, semblava, resulta, resulten, considera, consideren, considera(<t>), quedat, esdevingut, <sounds>
  sounds: sona, sonen, sonava, sonar
  time: dilluns, dimarts, dimecres, dijous, divendres, dissabte, diumenge, any, mes, setmana, dia, demà, matí, tarda,
    nit

  # Words about words
  word-noun: paraula, parauleta, paraulota, mot, vocable, terme, verb, adjectiu, substantiu, adverbi, pronom, preposició,
    conjunció, interjecció, participi, gerundi, infinitiu, locució, <loan>, eufemisme, apel·latiu, qualificatiu, epítet,
    malnom, sobrenom, renom, gentilici, topònim, diminutiu, prefix, sufix, acrònim, modisme, insult, manlleu, connector
  loan: (neolog/anglic/gal·lic/arab/llatin/tecnic/cult/estranger/castellan/local/vulgar/barbar/dialectal)isme, arcaisme,
    (col·loquial/italian/german/local/american/hel·len/occitan/valencian)isme,
    (mallorquin/menorquin/balear/rossellon/aragon)isme, mot manllevat
  word-nouns: paraules, paraulotes, mots, vocables, termes, verbs, adjectius, substantius, adverbis, pronoms,
    connectors, preposicions, participis, locucions,
    (neolog/anglic/gal·lic/arab/llatin/tecnic/cult/castellan/barbar/dialectal)ismes, arcaismes, eufemismes, apel·latius,
    qualificatius, epítets, malnoms, gentilicis, diminutius, insults, manlleus, sinònims, antònims,
    (col·loquial/italian/german/local/estranger/vulgar/occitan/valencian)ismes, modismes, interjeccions, conjuncions,
    palíndroms, homònims, parònims, homòfons, monosíl·labs
  adverb-noun: adverbi, crossa, falca, connector, interjecció
  vague-noun: veu, nom, concepte, etiqueta, denominació, forma, entrada, plural, singular, femení, masculí, <phrase-noun>
  vague-nouns: expressions, fórmules, girs, denominacions, frases
  phrase-noun: expressió, locució, modisme, gir, fórmula, frase feta, refrany, dita
  word-adjective: <tongue>, tècni(<c>), mèdi(<c>), jurídi(<c>), científi(<c>), col·loquial(s), popular(s), culte(s), culta,
    despecti(<u>), clau, correcte(s), correcta, exacte, exacta, literal, original, actual, antic, antiga, clàssi(<c>), vulgar,
    tardà, medieval, final, inicial, irregular(s), regular(s), simple, compost(a), perfet, imperfet, transitiu, intransitiu,
    tònica, àtona, neutra, oberta, tancada, sorda, sonora, geminada, legal, adequa(<t>), precís, següent(s), genuí, genuïna,
    normati(<u>), dialectal
  collocate: municipal(s), mitjà, mig, escrit(a/s/es/), parla(<t>), dona(<t>), divina, sagrada, pacta(<t>), acorda(<t>),
    previst(a/os/es/), establert(a/s/es/), fixa(<t>), assenyala(<t>), indica(<t>), subratlla(<t>), destaca(<t>),
    tria(<t>), empra(<t>), utilitza(<t>), apropia(<t>), just(a), màgica, màxim, generals, econòmics, anterior,
    principal, auxiliar, facial, corporal, artística, oral, pronuncia(<t>), rebuts, desconegu(<t>), contractuals,
    absoluts, relatius, encreuats, veí, veïns, limítrof(s), contigu(s), confrontant(s), comunal(s), rural(s), urbà,
    parroquial, fronterer
  word-verb: apareix, prové, al·ludeix, abasta, engloba, descriu, concorda, expressa, indica, acompanya, limita
  word-idiom: prendre|pren|prenen|pres|prengué|ced(<ir>)|deman(<ar>)|don(<ar>)|té|tenir|retir(<ar>)|adreçar|dirigir la paraula,
    ús de la paraula, en altres|poques paraules, en termes, en paraules, a terme, sense paraules,
    tinc|trobo les? paraules
  tongue: llatí, llatina, grec, grega, àrab(s), anglès, anglesa, angleses, anglesos, francès, francesa, italià, italiana,
    alemany(a), portuguès, català, catalana, castellà, castellana, espanyol(a), valencià, valenciana, mallorquí, mallorquina,
    menorquí, alguerès, èuscar, basc(a), gallec, nàhuatl, hebreu, japonès, japonesa, xinès, rus, sànscrit, persa, turc,
    neerlandès, occità, occitana, provençal, germànic, gòtic, celta, caló, argot, dialecte, altre(s)|altra idioma|idiomes|llengua|llengües
  dictionary: diccionari(s), glossari(s), diec, iec, termcat, avl, optimot, cercador, corrector, vocabulari, lèxic, normativa
  talk-word: connotació, connotacions, accepció, accepcions, sinònim(s), parlants, lingüista, lingüistes, filòleg(s),
    correctors, terminologia, argot, guia|llibre|manual d estil, llenguatge, redactat, apostrofar
  word-quality: ofensi(<u>), despecti(<u>), pejorati(<u>), insultant(s), malsonant(s), vulgar(s), col·loquial(s),
    antiqua(<t>), arcai(<c>), incorrecte(s), incorrecta, estigmatitzador(a), denigrant(s), eufemísti(<c>), pedant,
    pompós, intraduïble, paternalista, en desús, poc respectuós|respectuosa, irrespectuós, feridor, obsolet(a), injúria,
    humiliant(s), condescendent(s), sexista, rebusca(<t>), pomposa, infantilitzador(a), ranci, menyspreador(a)
  text: llibre(s), text(os), novel·la, novel·les, obra, obres, document(s), poema, poemes, poesia, contes, articles,
    cartes, teatre, prosa, codi, ficció, música, història
  inscription: rètol, inscripció
  sentence-with: frase(s)|oració|oracions amb
  likewise: igual que, com, així com
  becomes: convertit|convertir|converteix en, esdevingut, esdevenir
  wording: text, titular(s), comunicat, acta, frase(s), redacció, redactat, esborrany, formulari(s), enunciat, dictat,
    subtítols, esmena
  guide: guia, manual, diari, periodistes, mitjans, editor(a), traductor(a), redactors
  placard: pancarta, pancartes, cartell(s), pintada, rètol
  heading: nota, avís, atenció, important, objectiu, exemple, resultat, motiu, requisit, preu, horari, lloc, data,
    assumpte, consell, recorda, compte, advertiment, font, foto, destinació, premi, durada, material, adreça, menú,
    tema, entrada, termini, conclusió, resum, urgent, solució, problema, pronòstic, diagnòstic, tractament, professió,
    causa, balanç

  # Meaning
  plainly-means: significa, signifiquen, significava, vol|volen|volia|volien dir
  means: <plainly-means>, significar, voler dir, designa, designen, designava, designar, denota, al·ludeix, equival a,
    es refereix, fa referència, s aplica a|al(s), es diu de|d, s usa|empra|utilitza per, es fa servir per, equivalia a,
    equivalen a, es referia, al·ludia, denotava, ve a dir, fa de|d <word-noun>
  what-means: què significa|signifiquen|significava, què vol|volen|volia dir, el que significa|significava, el que vol|volia dir
  vague-subject: fer, votar, guanyar, perdre
  meaning: significat, definició, accepció, etimologia, connotació, sentit literal|figurat|original|estricte
  meanings: significats, accepcions, sentits, connotacions, matís, matisos, sentit
  synonym: sinònim(s), antònim(s)
  opposite: contrari, oposat
  understood: entén|entenen|entenem|entendrà|entendre|entenia|entens|entenent <adverb>? per
  is-meant: entén, entenen, entenem, entendrà, entenia, entendre, cal entendre, s ha d entendre
  refers: refereix(en), referim, refereixo, referia, al·ludeix(en), al·ludim, designa, designen, designem, fa|fem|fan referència,
    vol|volem|vull|volen|volia dir
  define: defin(<ir>)
  is-defined: es defineix com, es pot definir com
  when-we-say: quan|si <determiner>? CONTENT? CONTENT? <pronoun>? diem|diu|diuen|dic, quan <pronoun>? <speak-of>
  speak-of-one: es parla de|d, parlem de|d
  when: quan, si
  deemed: es considera|considerarà|defineix, considerem
  whoever: qui, tot, tota, aquell, qualsevol
  something: allò, algú, alguna cosa
  describes: descriu, qualifica, defineix
  sense: sentit
  changes: canvia, canviat, canviar, varia, depèn, varien, canvien, anat canviant
  way: forma, manera
  what-is: què és|era
  that-is: és a dir, vol|volen|volia|voldria|voler dir

  # Naming
  is-called: s|es|se <auxiliary>? <modal>? anomen(<ar>)|denomin(<ar>), anomenar|denominar|dir se, denomina(<t>), anomena(<t>),
    sobrenomena(<t>), bateja(<t>) com a?, se n|li|ls diu|deia|dirà, en <auxiliary>? <modal>? diuen|diem|deien|dèiem|diu|dic|dieu,
    dir ne, li|els diuen|deien|diem, es diu|diuen|deia|deien|dirà, també dit(a/s/es/)
  call: anomen(<ar>), denomin(<ar>), anomenar|denominar <pronoun>
  called: àlies, COMMA|OPEN dit(a/s/es/)
  so-called: <the>|<of-the>|<at-the> mal? anomena(<t>)|denomina(<t>)
  denominated: denomina(<t>), anomena(<t>)
  known: conegu(<t>), es|se <pronoun>? coneix(en)|coneixia|coneixien, coneixem, coneixen, bateja(r/t/da), designa(<t>)
  call-idiom: <auxiliary> estat anomena(<t>) per
  call-object: anteriorment, sovint
  name: nom, denominació, sobrenom
  name-kind: científic(a), tècnic(a), químic(a), comú, popular, oficial, mèdic, vulgar, llatí, genèric, comercial, correcte
  name-of-what: usuari, pila, domini, família, dona, home, nen(a), solter(a), casada, guerra, fitxer, arxiu, marca,
    origen, producte, carrer, qualitat, preu, garantia, contacte, empresa, perfil, fonts, ploma
  whose-name: nom <name-kind>? de|del la? qual, seu nom, per nom
  the-name-of: rep|reben|rebia|rebre|rebut|pren|prenen|prendre|don(<ar>)|dóna|amb|sota|posar|posat el|la <name> <name-kind>? de|d,
    pel nom de|d, sobrenom|malnom|renom|apel·latiu|qualificatiu|denominació|etiqueta de|d,
    té|tenen|porta|porten el nom de|d, respon|responia al nom de|d
  christen: batej(<ar>), rebatej(<ar>), es coneix, motej(<ar>), li <auxiliary>? posar|posat
  jargon: termes|llenguatge|argot <of-any>? CONTENT?
  by-name: COMMA de nom, el|la|els|les coneixen per
  to-name: anomenar, designar, descriure, referir, al·ludir, dir

  # Spelling, sound and origin
  form-noun: plural, singular, femení, masculí, participi, gerundi, infinitiu, subjuntiu, indicatiu, imperatiu,
    pretèrit, diminutiu, augmentatiu, superlatiu, conjugació, pronúncia, pronunciació, ortografia, grafia, accentuació,
    abreviatura, etimologia, lexema, derivat(s), prefix, sufix, anagrama, família lèxica, sonoritat, sigla, sigles,
    acrònim
  form-adjective: esdrúixol(a/es/), aguda, agudes, plana, invariable(s), monosíl·lab(s), homòfon(s), parònims, transitiu,
    intransitiu, palíndrom, polisèmi(<c>), normati(<u>), difícil|fàcil de|d pronunciar|escriure|traduir|lletrejar
  letter: accent(s), síl·laba, síl·labes, vocal(s), consonant(s), dièresi, diftong, hiat, dígraf, majúscula, majúscules,
    minúscula, minúscules, guionet, apòstrof, cursiva, ela geminada, ce trencada
  affix: prefix, sufix, desinència, terminació, accent, lletra, síl·laba, vocal, hac, essa
  letter-name: lletra, lletres, hac, be, jota, ge, erra, erres, essa, esses, ela, eles, ics, ema, ena, b, v, h, g, j, x,
    z, ç, c, r, ny, ll, p, e, hac, ce, ve baixa|doble, erra
  is-written: s|es <auxiliary>? <modal>? de|d? escriu(en)|escrivia|escriure|pronuncia|pronuncien|pronunciar|conjuga|accentua|accentuen|lletreja|abreuja|apostrofa,
    escriure s, pronunciar|accentuar|conjugar se, va(n) amb|sense <letter>|<letter-name>
  how-written: s|es escriu|pronuncia|conjuga|accentua|lletreja|abreuja
  ends-in: acaba|comença|acaben|comencen en|per|amb
  rhymes: rima|rimen|rimi(n)|rimar amb
  make-rhyme: rimar, rimat
  spell: pronunci(<ar>), pronuncien, lletrej(<ar>), lletregeu, conjug(<ar>), conjugueu, teclej(<ar>), teclegeu, accentuar, subratlleu
  stance: sobre, respecte, contra, a favor, en contra
  lists: recull, recollit, recollir, inclou, inclòs, incloure, admet, admès, admetre, accept(<ar>), defineix, registra,
    incorpor(<ar>), marca, desaconsella, recomana, proposa, afegit, afegir, donar|donat|dona entrada a
  derives: deriva, deriven, deriva(<t>)
  comes: <derives>, ve, vé, venen, vénen, prové, provenen, procedeix(en), provinent, procedent, pres(a), manlleva(<t>), arriba(t), venir
  origin: origen, arrel
  translate: tradu(ir/eix/eixen/ïm/ïu/ït/ïda/iria/iries/ïa/eixi)
  is-translated: es <modal>? tradueix|traduir com|per|al|a, no té traducció|equivalent, es diu
  translation: traducció, equivalent
  is-said: es diu|deia, s escriu
  split: separ(<ar>), divid(<ir>)
  add: afeg(<ir>), afegeix(es), traiem, treu(s), treure, posem, posar
  well: bé, malament, correctament
  look-up: busc(<ar>), busqueu, cerc(<ar>), cerqueu, consult(<ar>)
  hard: costa, costava, difícil, sap, saben, sabia
  ahead-of: davant|darrere de|d
  board: pissarra, casella, cercador, llibreta
  correct: correcte, incorrecte, error
  borrowing: préstec, calc
  render: passar, dir, explicar, traslladar

  # Choosing and reporting words
  say: dir, diu(en), diem, deia, deien, digui(n), diguis, diguem, digueu, digués, diguessin, dit, dient, posi, posés, posava
  write: escriure, escriu(en), escrivim, escriviu, escrigui(n), escrivia, escrit, escrivint
  use: us(<ar>), utilitz(<ar>), empr(<ar>), fer|fa|fan|farà|faran|fem|feu|fes|feia|feien|faci|facin|fet servir
  use-noun: ús, abús
  is-used: s usa|usava|empra|utilitza|utilitzava, es fa|feia servir, es diu, se sent
  speak-of: parl(<ar>) de|d
  advice: deix(<ar>), millor, correcte, incorrecte, preferible, convé, cal, ha|han|hem|hauria, no, mai, ningú, <prefer>,
    <avoid>, agrada, molesta, demana, demanen, proposa, proposen, pot, val més
  prefer: prefer(<ir>), prefereixo, recoman(<ar>), aconsell(<ar>), opt(<ar>) per
  avoid: evit(<ar>), desaconsell(<ar>), prohib(<ir>), bandej(<ar>), vet(<ar>)
  reject: rebutj(<ar>), rebutgen, critic(<ar>), critiquen, odi(<ar>), detest(<ar>), <avoid>
  replace: substitu(ir/eix/eixen/ït/ïda/eixi/irà/iran/ïu), canviarà, reempla(çar/ça/cen/çat), canvi(<ar>), canvien,
    abandona, abandonat
  confuse: confon(en/dre/guis/gueu/), disting(<ir>) entre?, diferència entre, confongu(is/eu/em/i), confonc
  said-object: veritat(s), mentides, ximpleries, coses, adeu, adéu, prou, paraulotes, missa, bestieses, consignes,
    auxili, ahir, dimarts, dilluns, dimecres, dijous, divendres, dissabte, diumenge, sentència, discursos, conferències,
    paraules
  got: endur, guanyar, rebre, sentir
  offends: ofèn, molesta, dol, molestar, ofendre, sobra, sobrava, grinyola, fereix, ofenia, molestava,
    és|era fora de lloc
  struck: esborrat, ratllat, suprimit, eliminat
  strike: esborr(<ar>), ratll(<ar>), suprim(<ir>), elimin(<ar>), treure
  put: posar, posi, usar, utilitzar, fer servir, posaria, posis
  where-it-says: on <adverb>? <pronoun>? diu|deia|posa|posava|llegeix|figura, hi ha|hauria de dir|posar,
    <start>|COMMA ha de dir
  to-say: dient, !<auxiliary> dir|escriure, escrivint, digui, diguis, escrigui
  name-adjective: nacional, general, superior, orgànica, mundial, internacional
  yon: aquell
  hurled: dedicar, dedicat, deixar|deixat anar, llançar, etzibar, etzibat, adreçar, adreçat, escapar, pronunciar,
    pronunciat
  overuse: abus(<ar>) de|d
  replaced: substituït, substituïda, reemplaçat, canviat
  handle: <write>, ratll(<ar>), esborr(<ar>), suprim(<ir>), repet(<ir>), apareix, apareixia, figura, surt, posa, posava,
    posi, posés, digui, digués, es llegeix, aparegui, surti
  same: el mateix, igual
  deem: considera, consideren, troba, troben, veu(en), jutja
  brand: titll(<ar>), titlla(<t>), titllar <pronoun>
  insult: insult(<ar>), increp(<ar>), etzib(<ar>), escridass(<ar>), adreçar
  loud: sonor, rotund, despectiu, sec
  cry-of: al crit de|d, crits de|d
  shout: crid(<ar>), etzib(<ar>), va(n) dir
  told: li|els|em|m|ens <auxiliary>? dir|dit|cridar|cridat|cridaven|etzibar, dir|cridar li|los, haver li? dit, per dir
  withdraw: retir(<ar>)
  apologise: perdó|disculpes|disculpar|disculpat per
  that-about: allò|això de|d

  # Order, older senses and changes of term
  index: índex, <dictionary>, llista alfabètica, enciclopèdia
  alphabetical: ordre alfabètic, alfabèticament
  precedes: abans|després|davant|darrere de|d|que, precedeix, segueix
  slip: errata, errada, falta d ortografia, faltes
  spell-checker: corrector, autocorrector
  on: sobre
  indefinite: ningú, algú, tothom, hom, cadascú, qualsevol, res, cap, qui, tot, part, algun
  formerly: antigament, originalment, originàriament, etimològicament
  stood-for: valia <adverb>? per, val per, indicava, està per, descrivia, servia per, passat de|d, correspon(en) a,
    abreuja
  gives-way: deixa|deixat|deixar|dona|donat|donar|cedeix|cedit el? pas|lloc, ocupa|ocupat|pren|pres el lloc,
    passa|passat|passar a ser|dir
  document: <wording>, document(s), imprès, impresos, fullet(s), llei, constitució, reglament, cartell(s),
    comunicacions, edició, web, reforma, decret, norma, article
  understand: entendre, entén, entenen, entenc, entenia, entès, comprendre, cerca, cerqueu, prem, premeu, tecleja, envia, envieu

  # Words that stand bare
  # Infinitives of the verbs that a bare noun follows in plain use: tenir por, causar estupor.
  light-verb: ser, ésser, estar, haver, tenir, fer, donar, prendre, causar, provocar, generar, produir, suscitar,
    despertar, crear, sembrar, inspirar, infondre, transmetre, expressar, mostrar, demostrar, denotar, revelar,
    reflectir, demanar, exigir, requerir, necessitar, reclamar, sol·licitar, merèixer, prestar, parar, guardar, oferir,
    aportar, portar, dur, guanyar, perdre, cobrar, adquirir, rebre, obtenir, aconseguir, patir, estudiar, ensenyar,
    aprendre, parlar, impartir, quedar, semblar, resultar, tornar, esdevenir, faltar, mancar, caldre, existir, formar,
    garantir, prometre, estalviar, restar, menjar, beure, comprar, vendre, costar, suposar, implicar, voler, acabar,
    nomenar, retre, obrir, agafar, córrer, seguir, mantenir, treballar, cursar, anar, aixecar, desfermar, sumar, deixar,
    imposar, presentar
  cite: <say>, <write>, <spell>, <mark>, lleg(<ir>), repet(<ir>), repeteixes, correg(<ir>), xiuxiuej(<ar>),
    murmur(<ar>), balbucej(<ar>), anot(<ar>), gargotej(<ar>), dict(<ar>), dic, dius, deies, escric, escrius,
    tradu(ir/eix/ït), encuny(<ar>), sentit|sentir a? dir, deixar|deixat anar, copi(<ar>)
  mark: ratll(<ar>), subratll(<ar>), encercl(<ar>), marca|marcar|marcat en vermell
  pick: <auxiliary> sentit, <use>, <strike>, <put>, <replace>, <confuse>, tri(<ar>), escoll(<ir>), descart(<ar>),
    pos(<ar>), poso, fic(<ar>), treu, traieu, tret, coneix(en/ia/ien/), entén, entenen, entenia, faig servir,
    invent(<ar>), popularitz(<ar>), marc(<ar>), cit(<ar>), esment(<ar>), ometre, censur(<ar>), oblid(<ar>), sentir,
    explic(<ar>), busques
  language-word: <spell-checker>, <slip>, <alphabetical>, mots encreuats, sopa de lletres, scrabble, paraulògic, penjat,
    embarbussament, endevinalla, rima, rimes, gramàtica, ortogràfi(<c>), gramatical(s), semànti(<c>), fonètica, dictat,
    traducció, traductor(a/s/), errates, erra, hac, essa, jota, lletrej(<ar>), s escriu, es pronuncia,
    sona|sonen igual|malament|bé|estrany|millor|pitjor, altre|doble|mateix sentit|valor, un|el sentit, en desús, es diu,
    fabra, coromines, alcover, fals amic, en veu alta, al revés, a l inrevés, una sola? lletra, preposició, és el subjecte,
    complement directe, sigles, sonoritat, <loan>, no ho|el|la diu ningú
  page: paràgraf(s), línia, línies, ratlla, vers(os), estrofa, poema, oració, oracions, pàgina, pàgines, article, títol,
    discurs, escrit, informe(s), contracte(s), carta, correu, missatge, examen, exercici, redaccions, lletra, lletres,
    tinta, versió, lector(s), idioma, llengua, parla, sentit, matís, en boca de|d
  times: NUMBER|<very>|sis|set|vuit|nou|deu|onze|dotze|quinze|vint|trenta|cent|mil|tantes|tants|massa vegades|cops,
    cada vegada|cop, un|una sol|sola? cop|vegada
  genre: poesia, prosa, narrativa, teatre, ficció, assaig, novel·la, música, literatura, història, filosofia, premsa,
    codi, curs, mandat, càrrec, plat, victòria, triomf, títol, experiència, soroll, ràdio, èmfasi, fi, atenció, ordre,
    remei, cura, interès, feina, ajuda, informació, temps, presó, resolució
  between: entre
  nuance: diferència, diferències, matís, matisos, distinció
  sound-noun: so, pronúncies
  control: botó, tecla, opció, casella, pestanya, menú, ordre, enllaç, icona, apartat, carpeta, columna, funció,
    variable, etiqueta, missatge, avís
  click: prémer, premut, clic, clic(a/ar/at), cliqu(eu/i/es), pitj(<ar>), seleccion(<ar>), teclej(<ar>), teclegeu,
    marqueu, trieu, prem(eu/), envia, envieu, escriu, escriviu, toca, toqueu
  sign: <placard>, <board>, segell, etiqueta, placa, senyal, pantalla, samarreta, porta, sobre, capsa, tatuatge,
    adhesiu, làpida, lletres, estora
  reads: diu, deia, posa, posava, es llegeix|llegia, hi llegeix|llegia, escrit, apareix, apareixia, marcava, tatuat,
    gravat, imprès, pintat
  secret: contrasenya, clau, sant i senya, paraula secreta|màgica
  answer: resposta, solució
  grammar-note: s, m, f, adj, v, tr, intr, adv, subst
  combine: conjug(<ar>)
  both: tant, ni
  after: després|abans|darrere|davant de|d, rere
  speech-of: paraules, mots, termes, insults
  vowel: a, e, i, o, u
  stumble: encall(<ar>)|entrebanc(<ar>) a|en|amb
  where-from: d on ve|prové|surt|deriva
  governs: regeix la? preposició, demana|porta la? preposició|subjuntiu, es construeix amb, es llegeix igual
  reply: gràcies, perdó, adeu, hola, mai, potser, prou
  connective: tanmateix, potser, tothora, malgrat, mentrestant, altrament, àdhuc, ensems, quelcom, llavors, aleshores,
    endemés, nogensmenys, tantost, suara, adés
  begins: comença, acaba

  # Names and titles
  Name-head: Llei, Codi, Estatut, Pla, Programa, Tractat, Conveni, Convenció, Declaració, Pacte, Ministeri, Conselleria,
    Institut, Agència, Oficina, Fundació, Associació, Federació, Plataforma, Organització, Observatori, Museu, Premi, Dia,
    Festival, Fira, Síndic, Tribunal, Coordinadora, Xarxa, Assemblea
  name-head: llei, premi, pla, operació, fundació, associació, museu, teatre, hospital, escola, institut, hotel, metges,
    cognom, nom, malnom, revista, diari, marca, editorial, grup, empresa, gos, gossa, gat, gata, vaixell, restaurant,
    bar
  place: carrer, plaça, avinguda, passeig, parc, rambla, portal, cap, serra, illa, illes, mar, costa, barri
  name-link: per, per a, per al(s), pel(s), contra, sense, sobre
  Opening: El, La, L, Els, Les, Un, Una
  work: novel·la, llibre, pel·lícula, film, obra, quadre, poema, poemari, cançó, disc, àlbum, sèrie, òpera, comèdia, conte,
    relat, assaig, documental, exposició, programa, campanya, espectacle, musical, revista, clàssic, cantata, muntatge
  titled: titulat, titulada, es titula(va), per|el títol de|d?
  enjoy: repos(<ar>), lleg(<ir>), llegirem, rellegir, estren(<ar>), project(<ar>), represent(<ar>), public(<ar>), escriure, pintar,
    compondre, rodar, cant(<ar>), interpret(<ar>), protagonitz(<ar>), coment(<ar>),
    autor(a)|director(a)|protagonista|estrena|lectura|adaptació|exemplar|edició|rodatge de|d, veure, vist, escolt(<ar>),
    escrit, escriu, emet(re), dirigir, present(<ar>), a escena, al cinema, en cartell, repos(<ar>), reescriure,
    reescriu, reescrit, reedit(<ar>), reestren(<ar>), adapt(<ar>), traduir, recit(<ar>), assaj(ar/a/at), assagen,
    grav(<ar>), enregistr(<ar>), version(<ar>), il·lustr(<ar>), rellegit, recoman(<ar>), regalar, programa, ressenyar,
    èxit|traducció|versió|reposició|reedició de|d
  coin: encuny(<ar>)
  refer-to: es refereix(en)|referia|referien a|al|als, referir se a|al|als, ens referim a|al|als
  counts-as: té|tenen|tindrà|tindran la consideració de|d, es considerarà|consideraran
  for-this-law: a|als efectes de|d|del
  experts: economistes, experts, metges, juristes, psicòlegs, sociòlegs, científics, especialistes, tècnics,
    historiadors, lingüistes
  alike-words: intercanviables, sinònim(s/es), homòfon(s/es), parònim(s/es), igualment
    vàlid(s/es)|correctes|admesos
  see-also: vegeu també?, cfr
  acronym: sigla, sigles, acrònim, abreviatura, abreviació
  variant: variant, grafia
  word-pair: parell, parella, doblet
  joined: junt, separat, tot junt
  tired-of: tip(a/s/es)|fart(a/s/es)|cansat|cansada de sentir|llegir|escoltar
  in-sense: amb|en el sentit|significat|valor de|d, amb|en l accepció de|d
  understands: entén, entenen, entendrà

rules:
  - id: naming-cue
    mentions:
      - "L'adjectiu [[feréstec]] descriu molt bé aquest paisatge."
      - "El verb «[[gaudir]]» demana la preposició de."
      - "[[Postureig]] és un neologisme que ha fet fortuna."
      - "A la carta hi surt [[meritació]], un terme que ningú no entén."
      - "La frase feta «fer [[campana]]» és coneguda per tots els alumnes."
      - "[[Almogàver]] és un mot d'origen àrab."
      - "El mot [[andròmina]] fa riure els nens."
      - "Al rètol hi ha la paraula «[[gual]]» en vermell."
      - "[[Xafogor]] és una de les paraules que més diem a l'estiu."
      - "Feu una frase amb [[escadusser]]."
      - "La paraula [[subnormal]] ha de desaparèixer."
      - "Els avis encara fan servir el verb [[escatir]] quan enraonen."
      - "[[Caliu]] va ser la paraula més votada pels oients."
      - "L'expressió fer [[safareig]] recorda el temps dels rentadors públics."
      - "La meva paraula preferida és [[papallona]]."
      - "El substantiu [[deler]] ja només surt als llibres."
      - "El cartell portava una sola paraula: [[vaga]]."
      - "[[Desnonament]] és el terme que fa servir la llei."
      - "El barbarisme [[tonteria]] és molt estès entre els joves."
    uses:
      - "La dita [[popular]] encerta sovint."
      - "L'expressió [[artística]] afavoreix l'autoestima."
      - "A llarg termini, el terme [[municipal]] perdrà població."
      - "Va prendre la paraula [[emocionada]] i va agrair el premi."
      - "La forma [[allargada]] de l'illa sorprèn."
      - "La veu [[enrogallada]] del cantant captiva."
      - "El barbarisme tonteria és molt [[estès]] entre els joves."

  - id: adverb
    mentions:
      - "L'adverbi [[sobtadament]] apareix tres cops al conte."
    uses:
      - "És una crossa [[molt]] estesa."

  - id: word-list
    mentions:
      - "A l'examen van sortir mots com ara [[atzucac]] i aldarull."
      - "Termes mèdics com [[isquèmia]] espanten els pacients."
      - "Mots com [[xiuxiuejar]], aixopluc o capvespre agraden molt als poetes."
      - "Paraules tan boniques com [[rosada]] o gebre es van perdent."
      - "Els termes [[quitança]] i bestreta desconcerten molts treballadors."
    uses:
      - "Les paraules [[amables]] i sinceres ajuden."
      - "Mots com xiuxiuejar, aixopluc o capvespre [[agraden]] molt als poetes."
      - "Paraules tan boniques com rosada o gebre es van [[perdent]]."
      - "En termes [[globals]], l'atur recula."
      - "Els termes quitança i bestreta [[desconcerten]] molts treballadors."

  - id: definition
    mentions:
      - "Digueu dos sinònims d'[[eixerit]]."
      - "[[Encetar]] i estrenar no són ben bé sinònims."
      - "En meteorologia, [[ruixat]] designa una pluja breu i intensa."
      - "Què vol dir exactament [[empadronar-se]]?"
      - "Als efectes d'aquesta llei, per [[infant]] s'entén tota persona menor de dotze anys."
      - "[[Tardor]] abans significava el temps tardà."
      - "El diccionari defineix «[[murri]]» com a astut."
      - "Quan parlem de [[sequera]] ens referim a la manca de pluja."
      - "Recordeu que [[avantatge]] és masculí."
      - "«[[Llençar]]» i «llançar» sonen igual en català central."
      - "[[Pèsol]] porta accent obert."
      - "[[Llogater]] és qui viu en un pis de lloguer."
      - "«[[Tanmateix]]» equival a però."
      - "Al Pirineu, [[torb]] és el vent que aixeca la neu."
      - "La llei entén per [[residu]] tot allò que es llença."
      - "Sabeu què és un sinònim de [[bonior]]?"
      - "[[Síndria]] duu accent perquè és esdrúixola."
      - "Busqueu un sinònim de [[gasiu]] i feu-ne una frase."
      - "A Mallorca, [[al·lot]] vol dir noi."
      - "Entenem per [[assetjament]] qualsevol conducta reiterada que humiliï algú."
      - "Quan el metge diu [[benigne]], vol dir que no és perillós."
      - "El sentit de [[gresca]] ha canviat amb els segles."
      - "Amb [[minva]], els pescadors es refereixen a la baixada del nivell del mar."
      - "[[Aixoplugar-se]] significa posar-se a cobert de la pluja."
      - "En dret, [[prescriure]] té un significat molt concret."
      - "Per [[arrendatari]] cal entendre la persona que lloga el pis."
      - "La definició de [[vulnerable]] varia segons l'ajuntament."
      - "[[Bòfia]] és una manera despectiva de dir policia."
      - "[[Escarransit]] es diu d'algú petit i prim."
      - "La mestra va explicar el que vol dir [[esquerp]]."
      - "A la factura, [[venciment]] fa referència a l'últim dia per pagar."
      - "El jutge considera que «[[lladre]]» no és cap injúria."
    uses:
      - "«És una [[vergonya]]», diu una usuària."
      - "La pujada significa un [[entrebanc]] per als joves."
      - "Entenem per assetjament qualsevol conducta [[reiterada]] que humiliï algú."

  - id: naming
    mentions:
      - "Amb el nom de [[marinada]] es coneix el vent que ve de mar."
      - "Aquestes construccions de pedra seca es diuen [[barraques]]."
      - "El que els economistes anomenen [[deflació]] és una baixada de preus."
      - "El peix, dit també [[rap]], viu al fons."
      - "A Menorca, al gos li diuen [[ca]]."
      - "La tècnica és coneguda amb el nom de [[trencadís]]."
      - "Les cries de la granota reben el nom de [[capgrossos]]."
      - "Dir-ne [[accident]] és amagar la veritat."
      - "Els metges d'això en diuen [[vertigen]]."
      - "Aquesta roca es coneix popularment com a [[pinyolenc]]."
      - "El tribut, anomenat [[delme]], es pagava a l'Església."
      - "Els mariners l'anomenen [[xaloc]]."
      - "D'aquesta eina se'n diu [[volant]] a la Segarra."
      - "Aquest procés rep el nom de [[fotosíntesi]]."
      - "La malaltia, coneguda popularment com a [[galteres]], afecta els infants."
      - "L'anomenada [[bretxa]] digital perjudica la gent gran."
      - "Al País Valencià, a l'escombra li diuen [[granera]]."
      - "Els pagesos en diuen [[guaret]], de la terra que reposa."
      - "La part més alta de l'arbre s'anomena [[capçada]]."
      - "Els castellers anomenen [[enxaneta]] el nen que corona el castell."
      - "Això que a Girona es coneix com a [[xuixo]] és un pastís farcit."
      - "Té el que els metges en diuen [[apnea]]."
      - "El peix que a Barcelona es diu [[lluç]] té altres noms a la costa."
      - "Aquest núvol té un nom ben curiós: [[cumulonimbe]]."
      - "Els ocells que no migren reben la denominació de [[sedentaris]]."
    uses:
      - "La malaltia, coneguda popularment com a galteres, [[afecta]] els infants."
      - "Aquest ocell s'anomena pit-roig i [[nia]] als marges."
      - "Va anomenar [[diversos]] exemples."
      - "Aquest vent es diu garbí i [[bufa]] a la tarda."
      - "Els mestres li diuen [[sovint]] que s'esforci."
      - "Es coneix com va [[esclatar]] el foc."
      - "L'escola és coneguda com un [[referent]] d'inclusió."

  - id: form
    mentions:
      - "La hac de [[subhasta]] és muda."
      - "El plural de [[llapis]] és invariable."
      - "El gerundi de [[riure]] és rient."
      - "Com s'escriu [[excel·lent]], amb una ela o amb dues?"
      - "Molta gent pronuncia malament [[míssil]]."
      - "El diccionari ha incorporat [[sororitat]] i altres paraules noves."
      - "[[Il·lusió]] s'escriu amb ela geminada."
      - "Per què [[veïna]] porta dièresi?"
      - "El femení de [[bruixot]] no és gaire evident."
      - "A Lleida pronuncien [[finestra]] amb una e final oberta."
      - "On recau l'accent a [[atmosfera]]?"
      - "Conjugueu [[cloure]] en present d'indicatiu."
      - "[[Benvingut]] s'ha d'escriure tot junt."
      - "Quantes síl·labes té [[aigüera]]?"
      - "Als estrangers els costa de dir [[xiuxiueig]]."
      - "Poseu en plural [[bosc]] i desig."
      - "Cal apostrofar l'article davant de [[història]]."
      - "Amb la nova ortografia, [[dóna]] ha perdut l'accent."
      - "El Termcat proposa [[programari]] per a software."
    uses:
      - "Va pronunciar un [[emotiu]] discurs."
      - "El femení de bruixot no és gaire [[evident]]."

  - id: origin
    mentions:
      - "No sé com traduir [[déu-n'hi-do]] a l'anglès."
      - "[[Esquirol]] va passar del català al castellà."
      - "[[Setrill]] prové de l'àrab, com tants altres mots."
      - "Com es tradueix [[enyorança]] al castellà?"
      - "L'origen de [[xiringuito]] és incert."
      - "[[Rajola]] ens ha arribat de l'àrab."
      - "L'equivalent anglès de [[rauxa]] no existeix."
    uses:
      - "La fruita ve de [[conreus]] propers."

  - id: dispute
    mentions:
      - "El col·lectiu demana que es deixi de dir [[boig]]."
      - "La guia recomana persona gran en comptes de [[vell]]."
      - "La consellera va evitar en tot moment dir [[retallada]]."
      - "Van discutir una hora si calia posar condemna o [[rebuig]] al text."
      - "Els pares no volen sentir parlar de «[[barracons]]» i el Govern en diu mòduls."
      - "El reglament ja no diu [[invàlid]], sinó persona amb discapacitat."
      - "L'editorial ha canviat [[gras]] per enorme a la nova edició."
      - "El llibre d'estil desaconsella [[il·legal]] per parlar de persones."
      - "L'entitat demana que no es digui [[disminuït]]."
      - "El text substitueix [[minusvàlid]] per persona amb discapacitat."
      - "Hi ha qui troba [[vell]] massa despectiu i s'estima més gran."
      - "No és el mateix dir [[ajust]] que dir retallada."
      - "Els alumnes han de fer una redacció on surti [[capgirar]]."
      - "Els afectats no volen que se'ls digui [[malalts]]."
      - "El diari ha deixat d'escriure [[crim]] passional i ara parla de feminicidi."
      - "El govern parla d'[[ajustos]], però els sindicats en diuen retallades."
      - "A molta gent gran la molesta que li diguin [[avi]]."
      - "L'esmena canvia [[obligatori]] per recomanable."
    uses:
      - "Això vol dir [[retards]] i despeses per a tothom."
      - "Ha escrit [[nombrosos]] articles sobre la sequera."
      - "«No trobo les paraules, és [[esfereïdor]]», va dir un testimoni."
      - "No va dir ni una paraula [[amable]]."
      - 'El sindicat lamenta la "manca de [[previsió]]" i parla de "caos".'
      - 'El text diu que cal "[[blindar]]" la immersió.'
      - "Els avis encara fan servir el verb escatir quan [[enraonen]]."

  - id: reported-label
    mentions:
      - "La presidenta li va demanar que retirés «[[feixista]]»."
      - "L'han denunciat per haver dit [[porc]] a un agent."
      - "Un aficionat li va cridar [[mico]] des de la graderia."
      - "El regidor va dir [[pocavergonya]] a l'alcalde en ple debat."
      - "Li van dir [[gandul]] davant de tothom."
      - "El van titllar de [[covard]] a les xarxes."
      - "El diputat es va negar a retirar el «[[mentider]]» que havia deixat anar."
      - "Va acabar el discurs amb un «[[botiflers]]» adreçat a l'oposició."
    uses:
      - "Els manifestants cridaven [[enfurismats]] a les portes del Parlament."
      - "El ministre va dir «aquest [[habitatge]] és massa car»."

  - id: quoted-term
    mentions:
      - "Els lingüistes fa anys que discuteixen sobre «[[gaire]]»."
    uses:
      - "Va prendre la paraula i va parlar d'un pla «[[absurd]]»."

  - id: typography
    mentions:
      - "Escriu `[[sortir]]` i prem la tecla de retorn."
      - "Al poema, <em>[[capvespre]]</em> tanca cada estrofa."
    uses:
      - "L'entrada és *[[gratuïta]]* per als infants."
      - "Cal <em>[[abonar]]</em> la quota abans de dilluns."

  - id: bare-word
    mentions:
      - "Als impresos, [[cònjuge]] engloba tots dos."
    uses:
      - "Al poble, [[tothom]] recorda la riuada."

  - id: bare-object
    mentions:
      - "La meva àvia no deia mai [[vorera]], sinó voravia."
      - "El mòbil em corregeix [[pernil]] cada cop que l'escric."
      - "Quina diferència hi ha entre [[sentir]] i escoltar?"
    uses:
      - "Aprendre una llengua demana [[constància]]."
      - "Les paraules del president van aixecar [[polseguera]]."

  - id: label
    mentions:
      - "Premeu el botó «[[Desa]]» abans de sortir."
      - "La contrasenya d'ahir era [[oreneta]]."
    uses:
      - "La contrasenya és [[personal]] i intransferible."

  - id: name
    mentions:
      - "La Casa de les [[Punxes]] obre al públic."
      - "El Consell de [[Garanties]] Estatutàries ha emès un dictamen."
      - "Cal trucar a l'Oficina d'[[Atenció]] Ciutadana."
      - "El Gran Teatre del [[Liceu]] obre la temporada."
      - "La Taula del Tercer [[Sector]] demana més diners."
      - "Els alumnes llegiran La plaça del [[Diamant]] aquest trimestre."
      - "La Plataforma d'[[Afectats]] per la Hipoteca ha convocat una protesta."
      - "El Banc dels [[Aliments]] recapta llet i oli."
      - "La Llei de l'[[habitatge]] entra en vigor demà."
      - "L'Institut d'Estudis [[Catalans]] renova la junta."
      - "Van pujar al Turó de l'[[Home]] diumenge."
      - "La Marató de TV3 i el Gran [[Recapte]] coincideixen."
      - "El Pacte Nacional per a l'[[Habitatge]] ha fracassat."
    uses:
      - "La [[Generalitat]] destinarà més diners als menjadors."
      - "La Llei de l'habitatge [[entra]] en vigor demà."
      - "L'Institut d'Estudis Catalans [[renova]] la junta."
      - "La Plataforma d'Afectats per la Hipoteca ha [[convocat]] una protesta."
      - "El Pacte Nacional per a l'Habitatge ha [[fracassat]]."
      - "El Parlament [[debat]] avui la llei."
      - "El Banc dels Aliments [[recapta]] llet i oli."
      - "La Marta [[treballa]] de llevadora a Girona."

  - id: title
    unless:
      # A degree: el títol acadèmic.
      - títol LOWER* _=LOWER
    mentions:
      - "L'obra L'auca del senyor Esteve i La [[filla]] del mar tornen a escena."
      - "Aquest curs toca llegir [[Solitud]], de Víctor Català."
      - "Han reposat La ciutat [[cremada]] a la Filmoteca."
      - "El Teatre Nacional estrena Terra [[baixa]] a l'octubre."
      - "Joan Sales va dedicar vint anys a [[Incerta]] glòria."
      - "Han portat al cinema Pa [[negre]], la novel·la d'Emili Teixidor."
      - "El projecte porta per títol 'Amb ulls de [[gos]]' i arrenca demà."
      - "Han reeditat El quadern [[gris]] de Josep Pla."
      - "La coral cantarà El cant dels [[ocells]] per cloure l'acte."
    uses:
      - "El llibre [[narra]] la infantesa de Joan Sales."
      - "La coral cantarà El cant dels ocells per [[cloure]] l'acte."
      - "Els alumnes llegiran La plaça del Diamant aquest [[trimestre]]."
