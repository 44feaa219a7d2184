# Words that show what a clause does. rules/es/rewrites/signals.yaml explains the keys.
light: [ser, ésser, estar, haver, tenir, poder, caldre, cal, vaig, vas, vam, vau, van, que, què, qui, qual, com, quan, però,
  sinó, encara, perquè, doncs, aquest, aquell, això, allò, vostè, ella, ell, nostre, vostre, més, molt, tan, també, així,
  tot, cada, altre, algun, qualsevol, mateix, mai, tampoc, res, ningú, cap, sense, des, fins, entre, durant, segons,
  mitjançant, només, sempre, aquí, allà, ara, llavors, cas, quedar, restar, resultar, pas, gens]
endings: [ar, er, ir, re, a, e]
related: 0.65
joiners: >
  i, però, sinó, encara que, tot i que, perquè, si, quan, mentre, sempre que, llevat, tret (que|de|d), excepte, a menys que,
  a condició, en cas (de|d|que), ja que, fins que
relatives: que( es| s)?
negators: no, mai, ni, tampoc, ningú, res, gens, sense, (?<!el )(?<!al )(?<!del )cap(?! (a|al|als|de setmana))
false_negators: no (només|sols|solament|obstant), sens(e)? (dubte|perjudici), si no$, o no, si més no
negative: >
  prohib*, evit*, abst(en|in)*, manc*, falta*, impos*, imped*, incompatib*, exclo*, exempt*, exim*, rebutj*, deneg*, nega(r|t|da)?,
  deix* (de|d), cess*, susp(en|è)*, anul·l*, cancel·l*, absen*, absèn*, oblid*, gratis, gratuït*, de franc, lliure de, tanca*,
  perd*, in(capa|sufi|nece|efica|vàl|actiu|útil|just|correct|adequ|degu|complet|acces)*, il·legal*,
  des(cone|aconsell|ocupa|estim)*, en contra, opcional*, volunt(ari|àri)*, dejú, fora, poc, poca, pocs, poques, escàs, escass*, difícil*
dependent: sinó(?= (que|també)), gaire
avoiding: (d |de )?(evitar|abstenir*), (que )?evit*
limiting: només, sols, solament, únic*, exclusiv*, llevat, tret (que|de|d), excepte, a menys que, fins, sense, abans, primer
not_only: no … (només|sols|solament|únicament)
only: només, sols, solament, únicament
hedges: >
  po(t|den) (causar|provocar|produir|ocasionar|aparèixer|generar|suposar|comportar|donar lloc), podri(a|en),
  podr(à|an) (donar lloc|suposar|comportar|ser sancionat*), presumpt*, suposadament, és possible que, possiblement, potser,
  se sospita, investig* si,
  (està|estan|és|són) (investiga|imputa|acusa)(t|da|ts|des)(?= (per|de|d))
loose_hedges: >
  pugui*, (a|de) vegades, algun*, sembla*, creu*, pens*, diu*, dit, segons, acus*, sospit*, possib*, probabl*, risc, perill, investig*,
  sa(p|bem|ber), denunci*
modals:
  duty: (ha|has|han|heu|hem|haurà|hauràs|hauran|haureu|haurem) (de|d), deure de
  need: >
    cal, calen, caldrà, obligat(ori|òri)*, obliga(t|da|ts|des)? a, obligació, (és|són|serà|seran|sigui) … necess(ari|aris|ària|àries), necessit(a|es|en|eu|aràs),
    necessitat (de|d), fa falta, imprescindibles?, indispensables?, precepti*, (s exigeix|es requereix)
  may: pot, pots, pod(en|eu|em|rà|ràs|ran|reu|ria|rien), perm(et|eten|ès|esa|esos|eses), dret a, facultat (de|d), és possible
  optional: >
    (és|són|serà|seran|caràcter|forma|manera|totalment) (volunt(ari|àri)*|opcional*|optati*|facultati*|potestati*),
    voluntàriament, opcionalment, si (ho )?(vol|vols|voleu|volen|desitg*|prefer*)$,
    si (et|us|li) (ve de gust|va bé|sembla bé), po* (decidir|triar) si
  advised: hauri(a|es|en) (de|d), hauríeu (de|d), (intent|procur|mir)(a|eu)(?= (de )?no), recoman*, aconsell*, convé, convenient, (és|serà) millor, val més, millor(?= no), preferible, bona idea, suggerim
  forbidden: prohibi(t|da|ts|des|ció), prohibeix*
  certain: segur$, segur que, amb (tota )?seguretat, sens dubte
conditions: >
  sempre que, sempre i quan, a condició, amb la condició, (?<!no )(només|únicament|exclusivament), per a qui,
  que (no )?(tinguin?|estiguin?|hagin?|acreditin?|compleixin?|superin?), llevat, tret (que|de|d|del|dels),
  excepte, a excepció, a menys que, si, en (el )?cas (de|d|que), amb cita prèvia
loose_conditions: >
  si, quan, qui, (els|les|person(a|es)) que, però, menys, (ha|has|han|heu) (de|d), cal, necessit*, fa falta, sí, mentre
exceptions: llevat, tret (que|de|d|del|dels), excepte, a excepció, a menys que
loose_exceptions: però, sí, menys, excepci*, a part, només
consequences: >
  suposarà, comportarà, implicarà, donarà lloc, pèrdua, baixa, exclusió, anul·lació, suspensió, denegació, arxivament,
  penalitz*, caduca*, reintegr*
warnings: >
  perill*, risc, riscos, mortal*, tòxic*, verí, inflamable, sobredosi, al·lèrgi*, urgències, d emergència, corrosi*, irritant*, cremad*, asfíxia, incendi*, fora de l abast,
  atenció(?=:), (serà|seran|quedarà|quedaran) (exclo|rebutja|denega|arxiva|anul·la)*, s (arxivarà|anul·larà), es denegarà,
  de seguida,
  immediatament, po(t|den) (causar|provocar|produir|danyar), altrament, en cas contrari, perdr(à|eu|an), sanci(ó|ons),
  mult(a|es), recàrrec, compte amb, advertiment, mai, contraindica*,
  (allunya*|lluny) (del foc|de la calor)
promises: >
  (reps|tens) també, (també|a més) (reps|tens|inclou),
  [a-zç·]+(ràs|arem), [a-zç·]+(arà|irà|drà|aran|iran|dran), cost(a|en), obt(é|ens), aconsegueix*, cura, (també|a més) (pots|et|serveix),
  (et|t|us|li) (ho |el |la )?[a-zç·]+(rà|ran|rem), rebr(às|eu), cobrar(às|eu), tindr(às|eu), guanyaràs, gratis, gratuït*, de franc,
  garant*, promet*, regal*, descompte, no (has|hauràs|heu) de pagar, pagar(à|an|em), (et|us) (donem|paguem|tornem|donen|paguen),
  tens dret,
  t (endús|emportes), us (endueu|emporteu)
gifts: (et|t|us|li) (don*|lliur*|ofer*|pag*), reps, rebr*, tindràs, inclou*, ofereix*, aconsegueixes, obtens, dret a
additions: i
demands: només … po(t|ts|den), està prohibit, (has|heu|hauràs|haureu) (de|d), cal, caldrà, obligat(ori|òri)*, necessites, és necessari, porta, porteu, paga, pagueu, presenta, multa*
explanations: és a dir, o sigui, vol dir, significa*, (és|són) quan, es diu*, s anomen*
definitions: aquest*, això, així, llavors, aleshores, per exemple, (és|són) (un|una|el|la|l|els|les|uns|unes)
agents: "[a-zà-ú·]+(at|ada|ats|ades|ït|ïda|ïts|ïdes|it|ida|its|ides|ut|uda|uts|udes|ès|esa|rt|rta) … (per(?! a )|pel|pels)"
