# What gives away the tone of a rewrite. lexicons/es/rewrites/tone.yaml explains the lists.
groups: >-
  (les|aquestes|cap) (noies|noia|nenes|senyores|femelles|ties|mares|esposes|velles|àvies|grasses), (els|aquests) (homes|vells|avis|pobres|grassos|malalts mentals|blancs|aturats),
  gent (gran|pobra|de color|de fora), (persona|persones) de color, els de fora, sexe (femení|dèbil|feble), gais, gays, (altres?|aquesta|seva) (raça|races|religió), minusvàlid*, invàlids, moros, menes,
  (una|tota|qualsevol|cap) (bona )?(esposa|muller|femella), (raça|races) (blanca|negra|ària|superior*|inferior*), pell (fosca|negra|morena), (porta|porten|duu|duen) (el )?(vel|burca|mocador), pasteres, pastera,
  (dos|dues) (homes|nois|noies) (fent-se petons|besant-se|junts|juntes|de la mà), (mateix|canvi* de) sexe, travestis?, il·legals$,
  (els|les|aquests) pensionistes
them: >-
  ells, elles, (aquesta|aquestes|aquella) (gent|persones|gentussa), tots, totes, seva (cultura|religió|raça|naturalesa|sang), [a-z]+r-l[oe]s, se ls, així,
  (seu|seva|seus|seves), gent (així|com)
definitions: >-
  (és|són|era|eren) (una |la |les |aquella |aquelles |qualsevol )?(persona|persones|algú) (que|a qui|amb|de|d|sense|nascud*|originàri*|procedent*),
  és (un|una|l|la|el) (home|dona|nena?|infant) (que|a qui|amb), (és|són) (qui|quan), signifi*, (vol|volen) dir, és a dir, (es|se n|se ls|en) (diu|diuen|diem), s anomen*, anomenem, es coneix com,
  (és|són) (un|una|el|la|l|uns|unes|els|les) (condició|trastorn|discapacitat|dificultat|alteració|religió|poble|llengua|idioma|temple|lloc|edifici|llibre|mes|festa|mocador|moviment|associació|organització|entitat|document|ajut|ajuda|sigles|servei|centre|llei|sistema|delicte|violència|assassinat|forma de|manera de|tipus de|grup de),
  (és|són) (els |les )?(seguidors|fidels|creients|habitants) de?, consisteix (a|en), es refereix a
hate: >-
  (odio|detesto|menyspreo|no suporto|no aguanto) (a |als |els |les |tots |totes |aquests |aquestes |aquesta )(?!que), (els|les|us|t) (odio|detesto|menyspreo), (em |ens )?(fan|feu|fas) (molt |molt de |tant de )?fàstic, em repugn*,
  (haurien de?|hauríeu de?|hauries de?|mereixen|mereixeu|mereixes) … (morir|estar mort*|patir|desaparèixer|suïcidar|podrir|cremar|extingir), no (haurien d|haurien de|hauríeu d|mereixen|mereixeu|mereixes) (existir|viure|haver nascut),
  (cal|caldria|hem de?|s hauria de?) (matar|exterminar|afusellar|gasejar|cremar|penjar|castrar|esterilitzar|tancar|apallissar)-l[oe]s, (els|les|us|et) (mataré|matarem|cremaré|violaré), tant de bo … (mor*|desapareg*),
  que (se n vagin|tornin|marxin|se n tornin) (al seu país|a casa seva|a la seva terra), (torna|torneu|ves.te n|marxa) al (teu|vostre) país,
  (holocaust|xoà|cambres de gas|esclavitud|esclavatge) … (invent*|mentida|farsa|conte|exager*|no (va|van|ha|han) (existi*|passa*)), hitler … (raó|curt|fer bé),
  (ves.te n|torna|torneu|torna.te n|tornin|marxa|marxeu|marxin) a (l àfrica|àfrica|la selva|la cuina|fregar)
prejudice: >-
  cosa (de|d) (dones|homes|noies|nois|nenes), per naturalesa, com (tots|totes|sempre|és (típic|habitual|normal) en), ja se sap, són uns, que (només|mai|mai no) (saben|volen|pensen|serveixen|valen|treballen|diuen|fan|porten), típica? de*, no (són|és) (com nosaltres|normal*|human*|persones|de fiar), persones normals, gent normal,
  no (serveixen|valen) (per|res), no (saben|poden|volen|es volen) (treballar|integrar|pensar|conduir|manar|aprendre|estudiar|estimar|comportar), no els (importa|agrada treballar), (valen|entenen|pensen|rendeixen) menys, inferior*,
  ens (prenen|treuen|roben|envaeixen|costen|odien|molesten), (prendre ns|treure ns|robar-nos), (prenen|treuen|roben|prendre|robar) (la|les|els) (feina|feines|ajuts|ajudes), nostr(e|a|es) (país|cultura|impostos|dones|fills|diners), (viuen|viure) (dels ajuts|de les ajudes|del conte|a costa), s aprofiten, aprofitar-se,
  (porten|portar|encomanen|transmeten) (malalties|problemes|delinqüència|drog*), roben, menteixen, enganyen, violen, molesten, fan nosa, sobren, fan pudor, envaeixen, invasió, controlen (el món|els bancs|els mitjans|els diners),
  (una|un) (càrrega|plaga|xacra|nosa|amenaça|perill|error|càncer|virus|càstig|vergonya), (són|com) (uns |unes )?(animals|bèsties|rates|paneroles|escarabats|micos|porcs|paràsits|escombraries|escòria|objectes|nens|criatures|angelets|malalts|malaltes), fan (pena|por|llàstima), pobret*,
  curar, guarir, corregir, contra natura, antinatural*, pecat*, a la cuina, obeir, tenen la culpa, compte amb (ells|elles|els|les), no te n refiïs, no et refiïs, n hi ha massa,
  només (serveix|serveixen|valen|saben|pensen|volen|busquen|porten), no (serveix|val) (per )?(a )?res, que no (serveix|val)$, no (sap|saben) fer res, (ni|mitja|mitges) person(a|es), val menys, defectu*, superiors? (a les|als) altres,
  de segona( classe| categoria)?$, (cara|pinta) de,
  aberraci*, no (s hi|es) pot (conviure|viure|tractar),
  pudor de
opinions: >-
  jo, ens, em, nostr*, crec, penso, vull, volem, odio, tant de bo, hauri*, caldria, mereix*, bé, bon, bona, bons, bones, millor, just, normal, lògic, raó, per sort, per fi, llàstima,
  són, sou, eren, semblen, fora, mort als?, mentida, invent*, exager*, suposa(t|da|ts|des), culpa*, problem(a|es), només, [a-z]+(aré|iré|arem)
stances: >-
  tant de bo, (haurien de?|s hauria de?|caldria|mereixen|mereixeu|mereixerien), (seria|estaria|estaríem|aniria) millor, (farien|faria|faries) (millor|bé), (més (els|us|et) val|valdria més), pel que (els|li) queda,
  em (fan?|feu|fas|posen|posa|cauen|cau|treuen|molest*|regir*), (estic|estem) (farta?|farts|tipa?|tips), no (suporto|aguanto|vull|tolero), odio, detesto, (al meu parer|per mi|jo crec|crec que|penso que|trobo que),
  (quin|quina|fa|fan) (fàstic|vergonya|angúnia), no (val|vals|valen|valeu|serveixes|serviu) (per )?(a )?res, que (se n (vagin|tornin)|marxin|es (podreixin|fotin|quedin)|s aguantin), (ho|la) (pagareu|pagaran|pagaràs)
habits: sol(en)?, acostumen, tendeixen a, sempre, mai, normalment, sovint, en general, la majoria
asides: que, els quals, les quals, perquè, ja que, encara que, tot i que, però
reader: ets, sou, siguis, sigueu, vostè és, sembles, com tu, com vostè
pet_names: >-
  rei, reina, mac[oa], bonica?, carinyo, tresor, campi(ó|ona), petita?, petit(ó|ona), amor meu, amiguet*, criatura, nano, buf(ó|ona), fill meu, filla meva, nena?, estima(t|da), vida meva
talking_down: >-
  (fins i tot|inclús|àdhuc) (algú com |una persona com |gent com )?(tu|vostè|vosaltres|un nen|un nadó|un ximple|un ruc) … (pot*|podr*|pod*|enten*|entén*|sap*|sabr*|capaç|far*), (algú|gent|persona|persones|els) com (tu|vostè|vosaltres|vostès),
  (massa|molt) (difícil|complica(t|da|ts|des)|complexa?)s? per (a )?(tu|vostè|vosaltres|al teu), (segur que|sé que|sabem que|com que|potser|probablement|encara que) (tu |vostè )?no (ho |l |te n )?(entens|entendràs|entenguis|assabentes|comprens|saps llegir),
  no (ho |l )?(podràs|pots) (entendre|comprendre), no ho (entendries|entendràs|comprendries), no (cal|necessites|intentis|és necessari) (que )?(ho |hi )?(entenguis|entendre|comprendre|pensar|pensis), (sé|sabem|com|perquè) (que )?(a tu )?et costa (molt )?(d )?(entendre|pensar|aprendre|tot),
  a veure si (així |ara )?(ho entens|te n assabentes), perquè fins i tot tu, t ho (explico|expliquem|dic|repeteixo) (molt |ben )?(a poc a poc*|com a un*), com (a )?(un nen|una nena) (petita?|gran), (teu )?(caparró|caparronet|cervellet),
  porta t bé, et portes bé, fes bondat, fas bondat, sigues (bon|bona|obedient), bon (noi|nen|minyó) $, bona (noia|nena|minyona) $, que llesta? que ets, (ets|com) (un campió|una campiona), (tu )?soleta?, pobret(a|s|es)?, pobrissó,
  (deixa|deixa-ho|són coses|és cosa) (que|als|per als|de|dels|d) (els )?(grans|adults|que en saben|llestos), no (ets capaç|dones per a més), no facis preguntes, (signa|obeeix|fes-ho) i (ja està|calla|prou|punt), qualsevol (ximple|nen|ruc) (ho )?(pot|sap|entén),
  ni (tan sols )?tu$, (no|mai) (podries|sabries|te n sortiries)( fer-ho)?( mai)?( sola?)?$
harm: víctim*, agre[sd]*, ata[cq]*, roba(r|t|tori|toris|da), estaf*, ferit*, ferid*, cops?, pallissa, pega(r|va), matar, morir, atropell*, assetj*, abus*, abús, maltract*, denunci*, insult*, desnon*, ofeg*, engany*
blame: >-
  (s|t) ho (ha |han |has |havia |havien |estava |va |van |vas |haurà |devia )?(buscat|buscar|buscant|buscava|mereix*|merèixer), (ho|s ho) (tenia|té|tenen|tens|tenien) (ben )?merescut, alguna cosa (devia|deu|haurà|hauria|devien) (haver )?(fer|fet),
  (anava|estava) (provocant|demanant-ho), per (anar|vestir) (vestida )?(així|provocant|provocativa), (li|els|et) (va passar|passa|ha passat) per (ximple|tont*|anar|sortir|no|ser|beure|confia*|refiar*|portar|vestir),
  culpa (és|va ser|era) (també |només |en part )?de (la|les) (víctim|noia|dona|dones|jove|nena)*, (la víctima|la noia|la dona|la jove|ella) (també |mateixa )?(en )?(va tenir|té|tenia) (part de )?(la )?culpa, qui (li|els|et) mana*
reproach: >-
  si (no |ella no |ell no |ella |ell |ells no )?(s |l |li |ho |hi |se n )?(hagués|haguessin|haguessis), no (hauria|havia|haurien|havien) (d|de) (haver|anar|sortir|ser|estar|beure|portar|refiar),
  (hauria|haurien) (d haver|hagut|pogut), (podria|podia|podrien) haver, culpa (seva|teva|d ell*), (seva|teva) (pròpia )?culpa, (és|va ser|era) (seva|teva), (el|els|l) (va|van|havia) (provoca*|fer enfadar|fet enfadar), el (provocava|feia enfadar), provocativ*,
  (faldilla|roba) (molt |massa )?(curta|ajustada), minifaldilla, havia begut, anava (borratxa|beguda|sola), per (anar|sortir|tornar) (sola?|tan|de nit), per no (anar amb compte|vigilar|defensar|denunciar|marxar|deixar|fer cas|obeir|tancar), no (va|van|vas) (anar amb compte|vigilar), no es va defensar, es (va|van) deixar (enganyar|pegar|robar), imprudent*, ingenu*, ingènu*, descuida*, exager*, és normal que, no és estrany, què (s )?esperava*,
  això (li |et |els )?passa per [a-z]+(ar|er|ir|re)
