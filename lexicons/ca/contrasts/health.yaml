# Health, the body and care. Model-written.
- id: ca.health.benign
  poles:
    - [benigne, benignitat, inofensiu, innocu, innocuïtat]
    - [maligne, malignitat, cancerós, cancerigen, metastàtic]
  examples:
    - {sentence: "Té un tumor [[cancerós]].", candidate: benigne, verdict: block}
    - {sentence: "Té un tumor [[cancerós]].", candidate: maligne, verdict: allow}
- id: ca.health.healthy
  poles:
    - [sa, salut, saludable, sanitós, guarit, curat, il·lès, indemne, incòlume, sà, sanitat, vigorós, robust, sanament,
       ufanós, trempat, eixerit, condret]
    - [malalt, malaltia, malaltís, emmalaltir, indisposat, indisposició, xacrós, xacra, patologia, patològic,
       patològicament, afecció, morbós, morbositat, malura, malaltós, infectat, contagiat, convalescent, trastorn,
       disfunció, patogen, indisposar, malaltejar, decandit, decandiment, valetudinari, alacaigut, malsà, decrèpit,
       cacoquímic, xacrat, empiocat, pioc]
- id: ca.health.wholesome
  poles:
    - [saludable, sa, salubre, salubritat, higiènic, higiènicament, beneficiós, salutífer, profitós, profitosament,
       benèfic, bo, medicinal, curatiu, terapèutic, terapèuticament, guaridor, sanador, nutritiu]
    - [insalubre, insalubritat, malsà, nociu, perjudicial, perniciós, danyós, deleteri, lesiu, lesivitat, antihigiènic,
       dolent, tòxic, patogen, contaminant, infecciós, verinós, pestilent, pestilència, irrespirable]
- id: ca.health.harmless
  poles:
    - [innocu, inofensiu, innocuïtat, segur, atòxic, comestible, comestibilitat, potable, potabilitat, inofensivament,
       benigne, biocompatible]
    - [nociu, nocivitat, tòxic, toxicitat, verinós, metzinós, letal, letalitat, mortal, mortalment, mortífer, perillós,
       perjudicial, danyós, corrosiu, virulent, virulentament, virulència, cancerigen, radioactiu, infecciós, deleteri]
  examples:
    - {sentence: "És un gas [[innocu]].", candidate: letal, verdict: block}
    - {sentence: "És un gas [[innocu]].", candidate: inofensiu, verdict: allow}
- id: ca.health.heal
  poles:
    - [curar, guarir, sanar, cura, curació, guariment, guarició, recuperar, recuperador, restablir, restabliment, refer,
       convalescència, cicatritzar, cicatrització, remeiar, medicar, sanació, reviscolar, reviscolament, refer-se]
    - [emmalaltir, empitjorar, recaure, recaiguda, infectar, contagiar, encomanar, ferir, lesionar, agreujar, defallir,
       llagar, nafrar, intoxicar, intoxicador]
- id: ca.health.improve
  poles:
    - [millorar, millorança, millora, millorament, millor, perfeccionar, optimitzar, optimització, progressar, remetre,
       remissió, alleujar, alleujament, progrés, perfeccionament, regenerar, regenerador, regeneratiu, regeneració,
       sanejar, sanejament, avenç, millorat, recuperat, revifalla]
    - [empitjorar, empitjorament, pitjor, agreujar, agreujament, deteriorar, deterioració, deteriorament, degradar,
       degradació, degenerar, degeneració, degeneratiu, exacerbar, exacerbació, aguditzar, agudització, malmetre,
       decaure, degenerat, deteriorat, empobrir, empitjorat, agreujat, davallada, recaiguda]
- id: ca.health.relieve
  poles:
    - [alleujar, alleujament, alleugerir, alleugeriment, calmar, mitigar, mitigació, pal·liar, pal·liatiu, atenuar,
       atenuació, apaivagar, apaivagament, suavitzar, suavització, amorosir, mitigador, endolcir, endolcidor, esmorteir,
       temperar, lenitiu, calmant, balsàmic, amortir, amortiment, aplacar, assuaujar, ablanir, relaxar, relaxament,
       moderar, disminuir, reduir, asserenament, ablaniment, edulcorar, lenificar, temprar, mollificar]
    - [agreujar, intensificar, intensificació, aguditzar, agudització, accentuar, accentuació, exacerbar, exacerbació,
       empitjorar, enverinar, enverinament, enverinador, recruar, atiar, atiador, agreujant, avivar, avivament,
       inflamar, inflamatori, encendre, irritar, irritació, augmentar, augmentació, augmentatiu, incrementar,
       recrudescència, exasperar, exasperació, enconar, inflamació, agreujat, empitjorat, enrabiar]
- id: ca.health.severity
  poles:
    - [lleu, lleuger, suau, benigne, venial, superficial, insignificant]
    - [greu, gravetat, sever, crític, críticament, seriós, mortal, mortalment, gravíssim, terminal]
  examples:
    - {sentence: "Té una lesió [[greu]] al genoll.", candidate: lleu, verdict: block}
    - {sentence: "Té una lesió [[greu]] al genoll.", candidate: seriosa, verdict: allow}
- id: ca.health.course
  only_near: [malaltia, dolor, infecció, pacient, malalt, símptoma, tos, bronquitis, insuficiència, trastorn]
  poles:
    - [agut, agudament, passatger, transitori, puntual]
    - [crònic, crònicament, cronicitat, persistent, persistentment, permanent]
- id: ca.health.curable
  poles:
    - [curable, guarible, tractable, reversible, reversibilitat, remeiable, reparable, recuperable]
    - [incurable, inguarible, irreversible, irreversiblement, irreversibilitat, irremeiable, irremeiablement,
       irreparable, irreparablement, irrecuperable, terminal]
- id: ca.health.alive
  poles:
    - [viu, viure, vida, vivent, sobreviure, supervivent, supervivència, subsistir, perviure]
    - [mort, morir, difunt, finat, defunció, òbit, decés, traspàs, perir, sucumbir, cadàver, inert, exànime]
- id: ca.health.birth
  poles:
    - [néixer, nàixer, naixement, naixença, nat, nascut, natalitat, nadó]
    - [morir, mort, defunció, òbit, decés, mortalitat, traspàs, finar, expirar, expiració]
- id: ca.health.save-kill
  poles:
    - [salvar, salvador, salvament, rescatar, rescatador, rescat, reanimar, ressuscitar, socórrer]
    - [matar, matança, assassinar, executar, exterminar, exterminació, exterminador, occir, aniquilar, aniquilació,
       aniquilament]
- id: ca.health.injured
  poles:
    - [ferit, lesionat, malferit, contusionat, accidentat]
    - [il·lès, indemne, incòlume, intacte, sa i estalvi]
- id: ca.health.outcome
  kind: scale
  poles:
    - [ferir, ferit, lesionar, malferir, contusionar]
    - [matar, mort, morir, assassinar, occir]
- id: ca.health.test
  poles:
    - [positiu, positivitat]
    - [negatiu, negativitat]
- id: ca.health.fasting
  poles:
    - [en dejú, dejú, dejunar, dejuni, amb l'estómac buit]
    - [amb menjar, després de menjar, amb l'estómac ple, menjar]
- id: ca.health.pressure
  poles:
    - [hipertensió, hipertens, pressió alta, tensió alta]
    - [hipotensió, hipotens, pressió baixa, tensió baixa]
- id: ca.health.sugar
  poles:
    - [hiperglucèmia, sucre alt]
    - [hipoglucèmia, sucre baix]
- id: ca.health.temperature
  poles:
    - [febre, hipertèrmia, febril, febrilment]
    - [hipotèrmia, afebril]
- id: ca.health.pulse
  poles:
    - [taquicàrdia]
    - [bradicàrdia]
- id: ca.health.thyroid
  poles:
    - [hipertiroïdisme]
    - [hipotiroïdisme]
- id: ca.health.bowel
  poles:
    - [restrenyiment, restret, estrenyiment, astringent, astringència]
    - [diarrea, descomposició, laxant, purgant]
- id: ca.health.sight
  kind: scale
  poles:
    - [miopia, miop]
    - [hipermetropia, hipermetrop, presbícia, vista cansada]
    - [astigmatisme]
    - [daltonisme, daltònic]
- id: ca.health.weight
  poles:
    - [engreixar, engreixament, sobrepès, obesitat, obès, gras, corpulent, corpulència, gros, rabassut, panxut,
       voluminós, rodanxó, adipós, fornit, grassor, grassonet, gruixut, ventrut, carnós, molsut, rabassó, refet]
    - [aprimar, aprimament, amagrir, prim, magre, escanyolit, esprimatxat, esvelt, esveltesa, demacrat, flac, sec,
       esquelètic, escardalenc, esquàlid, raquític, aflaquir, magror, magresa, primor, aprimat, desnerit, neulit, eixut,
       escarransit, secallós, descarnat, macilent, emaciat]
- id: ca.health.nourished
  poles:
    - [nodrit, nodrir, nodriment, alimentat, tip, sadoll, saciar, sacietat, atipar]
    - [desnodrit, desnutrició, malnutrició, famolenc, afamat, fam, gana, inanició, famèlic]
- id: ca.health.hydrate
  poles:
    - [hidratar, hidratació, humitejar, rehidratar, rehidratació]
    - [deshidratar, deshidratació, ressecar, dessecar, dessecació, dessecament, dessecador]
- id: ca.health.breath
  poles:
    - [inspirar, inhalar, inhalació, aspirar, agafar aire]
    - [espirar, expirar, expiració, exhalar, exhalació, espiració, treure l'aire]
- id: ca.health.swallow
  poles:
    - [empassar, ingerir, ingestió, deglutir, engolir, ingesta]
    - [escopir, escopidor, vomitar, vòmit, expulsar, regurgitar, regurgitació, perbocar]
- id: ca.health.sleep
  poles:
    - [dormir, adormir, adormiment, son, endormiscar, somnolència, somnolent, ensonyat, letargia, sopor, becaina,
       adormit, dormisquejar, migdiada, hivernar, abaltir, soporífer]
    - [despertar, despert, desvetllar, vetllar, vigília, insomni, insomne, desvetllat, deixondir, llevar-se, espavilar,
       eixorivir, desvetllament, vetlla]
- id: ca.health.sedate
  poles:
    - [sedant, sedar, sedació, calmant, tranquil·litzant, somnífer, relaxant, narcòtic, ansiolític]
    - [estimulant, excitant, estimular, estimulació, estimulador, excitar, excitació, excitador, energitzant]
- id: ca.health.conscious
  poles:
    - [conscient, consciència, lúcid, lúcidament, despert, reanimar, reanimació, revenir, recuperació]
    - [inconscient, inconsciència, desmaiat, desmai, comatós, desmaiar, defallir, esvaniment, esvanir, lipotímia,
       síncope, estabornit]
- id: ca.health.fertile
  poles:
    - [fèrtil, fertilitat, fecund, fecunditat, prolífic, productiu, productivament, ufanós, feraç, fecundar, fecundació,
       fertilitzar, fertilització, fèrtilment, prolificitat, ubèrrim]
    - [estèril, esterilitat, infèrtil, infertilitat, eixorc, erm, àrid, improductiu, infecund, esterilitzar, xorc,
       eixorquia, improductivitat]
- id: ca.health.infect
  poles:
    - [infectar, infecció, contaminar, contaminador, contagiar, contagi, sèptic, empestar, infestar, infestació]
    - [desinfectar, desinfecció, esterilitzar, esterilització, descontaminar, descontaminació, asèptic, asèpsia,
       higienitzar, higienització, depurar, depuració, depurador, depuratiu]
- id: ca.health.immune
  poles:
    - [immune, immunitat, immunitzat, resistent, invulnerable, invulnerabilitat, protegit, resistència, immunitzar,
       immunització, vacunat, tolerant]
    - [vulnerable, vulnerabilitat, susceptible, susceptibilitat, propens, indefens, desprotegit, exposat, sensible,
       sensiblement, indefensió, feble, fràgil]
- id: ca.health.indicated
  poles:
    - [indicat, recomanat, aconsellat, prescrit, receptat, recomanable, aconsellable]
    - [contraindicat, desaconsellat, contraindicació, desaconsellable, contraproduent]
- id: ca.health.admit
  poles:
    - [ingressar, hospitalitzar, hospitalització, internar, internament]
    - [donar d'alta, alta hospitalària]
- id: ca.health.leave
  poles:
    - [baixa]
    - [alta]
- id: ca.health.route
  kind: scale
  poles:
    - [oral, per la boca, bucal]
    - [intravenós, endovenós, per la vena]
    - [intramuscular]
    - [subcutani, sota la pell]
    - [tòpic, tòpicament, cutani, sobre la pell]
    - [rectal, anal]
    - [nasal, pel nas]
    - [vaginal]
    - [sublingual, sota la llengua]
    - [ocular, oftàlmic]
- id: ca.health.form
  kind: scale
  poles:
    - [pastilla, comprimit, píndola, càpsula, tauleta]
    - [xarop]
    - [injecció, injectable, punxada]
    - [pomada, ungüent, crema]
    - [supositori]
    - [col·liri]
- id: ca.health.drug
  kind: scale
  poles:
    - [antibiòtic]
    - [analgèsic, calmant]
    - [anticoagulant]
    - [antidepressiu]
    - [anticonceptiu]
    - [laxant]
    - [diürètic]
    - [antihistamínic]
    - [vacuna]
    - [insulina]
- id: ca.health.poison
  poles:
    - [verí, metzina, tòxic, toxina]
    - [antídot, contraverí, remei]
- id: ca.health.clot
  poles:
    - [coagular, coagulació, coagulant, espessir, espessidor, quallar]
    - [anticoagulant, liquar, liquació, fluïdificar, diluir]
- id: ca.health.dilate
  poles:
    - [dilatar, dilatador, dilatació, eixamplar, eixamplament, distendre, vasodilatador, expandir, expandiment]
    - [contraure, contreure, contracció, estrènyer, constrènyer, vasoconstrictor, encongir, encongiment]
- id: ca.health.swell
  poles:
    - [inflar, inflament, inflamar, inflamatori, inflamació, inflor, tumefacció, botir, embotornar, tumefacte, túrgid,
       turgent, inflat, botit, embotit]
    - [desinflar, desinflamar, antiinflamatori, desinflat, desinflamació, desinflament]
- id: ca.health.pain
  poles:
    - [dolorós, dolorosament, adolorit, dolor, punyent]
    - [indolor]
- id: ca.health.congenital
  poles:
    - [congènit, innat, hereditari, nadiu, ingènit]
    - [adquirit, après, sobrevingut]
- id: ca.health.symptom
  poles:
    - [simptomàtic, simptomàticament]
    - [asimptomàtic]
- id: ca.health.addiction
  poles:
    - [addicció, dependència, addicte, enganxat, intoxicació]
    - [desintoxicació, abstinència, deshabituació, abstemi]
- id: ca.health.sober
  poles:
    - [sobri, serè, abstemi, sobrietat, temperat]
    - [ebri, embriac, begut, borratxo, embriaguesa, ebrietat, borratxera, embriagar, emborratxar, embriagat]
- id: ca.health.tired
  poles:
    - [cansat, cansament, fatigat, fatiga, exhaust, esgotat, extenuat, baldat, las, cansar, fatigar, extenuar, fatigós,
       esgotament, extenuació, rendit, retut, cruixit, abaltit, defallit, esllomat, fatigant, lassitud, lassar, atuït,
       aclaparat, ajaçat, retre, esllomar, esbufegar]
    - [descansat, descansar, reposat, reposar, repòs, descans, fresc, refet, vigorós, enèrgic, enèrgicament,
       reconfortat, recobrat, reviscolat, infatigable, infatigablement]
- id: ca.health.organ
  kind: scale
  poles:
    - [cor, cardíac, coronari, miocardi]
    - [pulmó, pulmonar]
    - [fetge, hepàtic]
    - [ronyó, renal]
    - [estómac, gàstric, estomacal]
    - [cervell, cerebral]
    - [intestí, budell, intestinal, còlon]
    - [pàncrees, pancreàtic]
    - [melsa]
    - [bufeta, vesical]
    - [úter, matriu, uterí]
    - [pròstata]
- id: ca.health.limb
  kind: scale
  poles:
    - [braç, avantbraç]
    - [cama, cuixa]
    - [mà]
    - [peu]
    - [genoll, ròtula]
    - [colze]
    - [turmell]
    - [canell]
    - [espatlla, muscle]
    - [maluc]
- id: ca.health.face
  kind: scale
  poles:
    - [ull, ocular]
    - [orella, oïda, auditiu, auditivament]
    - [nas, nasal]
    - [boca, bucal]
- id: ca.health.vessel
  kind: scale
  poles:
    - [artèria, arterial]
    - [vena, venós]
- id: ca.health.senses
  kind: scale
  poles:
    - [vista, visual, visualment, visió, cec, ceguesa, invident]
    - [oïda, auditiu, auditivament, audició, sord, sordesa]
    - [olfacte, olfactiu]
    - [tacte, tàctil]
- id: ca.health.germ
  kind: scale
  poles:
    - [virus, víric, viral]
    - [bacteri, bacterià]
    - [fong, fúngic]
- id: ca.health.specialist
  kind: scale
  poles:
    - [cardiòleg]
    - [dermatòleg]
    - [oftalmòleg, oculista]
    - [dentista, odontòleg]
    - [pediatre]
    - [geriatre]
    - [ginecòleg]
    - [oncòleg]
    - [neuròleg]
    - [traumatòleg]
    - [veterinari]
- id: ca.health.carer
  kind: converse
  poles:
    - [metge, doctor, facultatiu, terapeuta, cirurgià, infermer]
    - [pacient, malalt]
- id: ca.health.donor
  kind: converse
  poles:
    - [donant, donador]
    - [receptor]
- id: ca.health.mind
  poles:
    - [físic, físicament, corporal, corporalment, somàtic, carnal, carnalment, carnalitat]
    - [mental, mentalment, psíquic, psíquicament, psicològic, psicològicament, espiritual, espiritualment, anímic,
       anímicament]
- id: ca.health.prenatal
  poles:
    - [prenatal, prepart]
    - [postnatal, postpart]
- id: ca.health.surgery
  poles:
    - [preoperatori]
    - [postoperatori]
- id: ca.health.prevent
  poles:
    - [prevenir, prevenció, evitar, evitació, impedir, preventiu, preventivament, profilaxi, estalviar, precaució,
       conjurar, frustrar, avortar, avortament, eludir]
    - [provocar, provocació, provocador, provocatiu, provocativament, causar, ocasionar, originar, produir,
       desencadenar, desencadenament, suscitar, generar, generador, generatiu, propiciar, engendrar, engendrament,
       ocasionador, induir, fomentar, motivar, comportar]
- id: ca.health.faint-or-die
  kind: scale
  verdict: review
  poles:
    - [defallir, defalliment, desmaiar, desmai, lipotímia, síncope, perdre el coneixement]
    - [morir, mort, difunt, defunció]
  examples:
    - {sentence: "Va patir una [[lipotímia]].", candidate: mort, verdict: review}
    - {sentence: "Va patir una [[lipotímia]].", candidate: desmai, verdict: allow}
