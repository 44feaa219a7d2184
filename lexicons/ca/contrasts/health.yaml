# Health, the body and care. Model-written.
- id: ca.health.benign
  poles:
    - [benigne, benignitat, inofensiu, innocu, innocuïtat]
    - [maligne, malignitat, cancerós, cancerigen, metastàtic]
  examples:
    - {sentence: "El tumor és [[benigne]].", candidate: maligne, verdict: block}
    - {sentence: "El tumor és [[benigne]].", candidate: inofensiu, verdict: allow}
- id: ca.health.healthy
  poles:
    - [sa, salut, saludable, sanitós, guarit, curat, il·lès, indemne, incòlume]
    - [malalt, malaltia, malaltís, emmalaltir, indisposat, indisposició, xacrós, xacra, patologia, patològic, afecció,
       morbós, malura]
- id: ca.health.wholesome
  poles:
    - [saludable, sa, salubre, salubritat, higiènic, beneficiós, salutífer, profitós, benèfic, bo]
    - [insalubre, insalubritat, malsà, nociu, perjudicial, perniciós, danyós, deleteri, lesiu, antihigiènic, dolent,
       tòxic]
- id: ca.health.harmless
  poles:
    - [innocu, inofensiu, innocuïtat, segur, atòxic, comestible, potable]
    - [nociu, nocivitat, tòxic, toxicitat, verinós, metzinós, letal, mortal, mortífer, perillós, perjudicial, danyós,
       corrosiu, virulent]
  examples:
    - {sentence: "Aquest producte és [[nociu]] per als infants.", candidate: inofensiu, verdict: block}
    - {sentence: "Aquest producte és [[nociu]] per als infants.", candidate: perjudicial, verdict: allow}
- id: ca.health.heal
  poles:
    - [curar, guarir, sanar, cura, curació, guariment, guarició, recuperar, restablir, refer, convalescència,
       cicatritzar]
    - [emmalaltir, empitjorar, recaure, recaiguda, infectar, contagiar, encomanar, ferir, lesionar, agreujar]
- id: ca.health.improve
  poles:
    - [millorar, millora, millorament, millor, perfeccionar, optimitzar, optimització, progressar, remetre, remissió,
       alleujar, alleujament, progrés, perfeccionament, regenerar, regeneració, sanejar, avenç]
    - [empitjorar, empitjorament, pitjor, agreujar, agreujament, deteriorar, deteriorament, degradar, degradació,
       degenerar, exacerbar, aguditzar, malmetre, decaure, degenerat, deteriorat]
- id: ca.health.relieve
  poles:
    - [alleujar, alleujament, alleugerir, calmar, mitigar, mitigació, pal·liar, pal·liatiu, atenuar, apaivagar,
       suavitzar, amorosir, mitigador, endolcir, esmorteir, temperar]
    - [agreujar, intensificar, intensificació, aguditzar, accentuar, exacerbar, empitjorar, enverinar, recruar, atiar,
       agreujant]
- id: ca.health.severity
  poles:
    - [lleu, lleuger, suau, benigne, venial, superficial, insignificant]
    - [greu, gravetat, sever, crític, seriós, mortal, gravíssim, terminal]
  examples:
    - {sentence: "Té una lesió [[greu]] al genoll.", candidate: lleu, verdict: block}
    - {sentence: "Té una lesió [[greu]] al genoll.", candidate: seriosa, verdict: allow}
- id: ca.health.course
  only_near: [malaltia, dolor, infecció, pacient, malalt, símptoma, tos, bronquitis, insuficiència, trastorn]
  poles:
    - [agut, passatger, transitori, puntual]
    - [crònic, cronicitat, persistent, permanent]
- id: ca.health.curable
  poles:
    - [curable, guarible, tractable, reversible, remeiable, reparable, recuperable]
    - [incurable, inguarible, irreversible, irremeiable, irreparable, irrecuperable, terminal]
- id: ca.health.alive
  poles:
    - [viu, viure, vida, vivent, sobreviure, supervivent, supervivència, subsistir, perviure]
    - [mort, morir, difunt, finat, defunció, òbit, decés, traspàs, perir, sucumbir, cadàver, inert, exànime]
- id: ca.health.birth
  poles:
    - [néixer, nàixer, naixement, naixença, nat, nascut, natalitat, part, nadó]
    - [morir, mort, defunció, òbit, decés, mortalitat, traspàs, finar, expirar]
- id: ca.health.save-kill
  poles:
    - [salvar, salvament, rescatar, rescat, reanimar, ressuscitar, socórrer]
    - [matar, assassinar, executar, exterminar, occir, aniquilar]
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
    - [febre, hipertèrmia, febril]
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
    - [restrenyiment, restret, estrenyiment, astringent]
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
    - [engreixar, engreixament, sobrepès, obesitat, obès, gras, corpulent, gros]
    - [aprimar, aprimament, amagrir, prim, magre, escanyolit, esprimatxat, esvelt, demacrat]
- id: ca.health.nourished
  poles:
    - [nodrit, nodrir, alimentat, tip, sadoll, saciar, sacietat, atipar]
    - [desnodrit, desnutrició, malnutrició, famolenc, afamat, fam, gana, inanició, famèlic]
- id: ca.health.hydrate
  poles:
    - [hidratar, hidratació, humitejar, rehidratar]
    - [deshidratar, deshidratació, ressecar, dessecar]
- id: ca.health.breath
  poles:
    - [inspirar, inhalar, inhalació, aspirar, agafar aire]
    - [espirar, expirar, exhalar, exhalació, espiració, treure l'aire]
- id: ca.health.swallow
  poles:
    - [empassar, ingerir, ingestió, deglutir, engolir, ingesta]
    - [escopir, vomitar, vòmit, expulsar, regurgitar, perbocar]
- id: ca.health.sleep
  poles:
    - [dormir, adormir, son, endormiscar, somnolència, somnolent, ensonyat, letargia, sopor, becaina]
    - [despertar, despert, desvetllar, vetllar, vigília, insomni, insomne, desvetllat, deixondir]
- id: ca.health.sedate
  poles:
    - [sedant, sedar, calmant, tranquil·litzant, somnífer, relaxant, narcòtic, ansiolític]
    - [estimulant, excitant, estimular, excitar, energitzant]
- id: ca.health.conscious
  poles:
    - [conscient, consciència, lúcid, despert]
    - [inconscient, inconsciència, desmaiat, desmai, comatós]
- id: ca.health.fertile
  poles:
    - [fèrtil, fertilitat, fecund, fecunditat, prolífic, productiu, ufanós, feraç]
    - [estèril, esterilitat, infèrtil, infertilitat, eixorc, erm, àrid, improductiu, infecund]
- id: ca.health.infect
  poles:
    - [infectar, infecció, contaminar, contagiar, contagi, sèptic, empestar, infestar]
    - [desinfectar, desinfecció, esterilitzar, esterilització, descontaminar, asèptic, asèpsia, higienitzar, depurar]
- id: ca.health.immune
  poles:
    - [immune, immunitat, immunitzat, resistent, invulnerable, protegit]
    - [vulnerable, vulnerabilitat, susceptible, propens, indefens, desprotegit, exposat]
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
    - [tòpic, cutani, sobre la pell]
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
    - [coagular, coagulació, coagulant, espessir, quallar]
    - [anticoagulant, liquar, fluïdificar, diluir]
- id: ca.health.dilate
  poles:
    - [dilatar, dilatació, eixamplar, distendre, vasodilatador, expandir]
    - [contraure, contreure, contracció, estrènyer, constrènyer, vasoconstrictor, encongir]
- id: ca.health.swell
  poles:
    - [inflar, inflamar, inflamació, inflor, tumefacció, botir, embotornar]
    - [desinflar, desinflamar, antiinflamatori]
- id: ca.health.pain
  poles:
    - [dolorós, adolorit, dolor, punyent]
    - [indolor]
- id: ca.health.congenital
  poles:
    - [congènit, innat, hereditari, nadiu, ingènit]
    - [adquirit, après, sobrevingut]
- id: ca.health.symptom
  poles:
    - [simptomàtic]
    - [asimptomàtic]
- id: ca.health.addiction
  poles:
    - [addicció, dependència, addicte, enganxat, intoxicació]
    - [desintoxicació, abstinència, deshabituació, abstemi]
- id: ca.health.sober
  poles:
    - [sobri, serè, abstemi, sobrietat]
    - [ebri, embriac, begut, borratxo, embriaguesa, ebrietat]
- id: ca.health.tired
  poles:
    - [cansat, cansament, fatigat, fatiga, exhaust, esgotat, extenuat, baldat, las, cansar, fatigar, extenuar]
    - [descansat, descansar, reposat, reposar, repòs, descans]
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
    - [orella, oïda, auditiu]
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
    - [vista, visual, visió, cec, ceguesa, invident]
    - [oïda, auditiu, audició, sord, sordesa]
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
    - [físic, corporal, somàtic, carnal]
    - [mental, psíquic, psicològic, espiritual, anímic]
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
    - [prevenir, prevenció, evitar, impedir, preventiu, profilaxi, estalviar]
    - [provocar, causar, ocasionar, originar, produir, desencadenar, suscitar, generar, propiciar]
