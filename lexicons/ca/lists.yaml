# Word lists that the Catalan checks share. Model-written.
people: [jo, tu, ell, ella, nosaltres, vosaltres, ells, elles, vostè, vós, algú, tothom, ningú, hom, qui, persona,
  individu, home, dona, senyor, senyora, dama, cavaller, noi, noia, nen, nena, xic, xica, xiquet, xiqueta, al·lot,
  al·lota, nin, vailet, marrec, minyó, fadrí, donzella, jovencell, infant, nadó, lactant, nounat, adolescent, jove,
  jovent, adult, ancià, avi, àvia, iaio, octogenari, nonagenari, septuagenari, sexagenari, jubilat, pensionista, veterà,
  pare, mare, papa, mama, progenitor, fill, filla, germà, germana, oncle, tia, tiet, nebot, neboda, cosí, neta, besavi,
  besàvia, besnet, rebesavi, sogre, sogra, gendre, nora, cunyat, padrí, fillol, padrastre, madrastra, fillastre,
  germanastre, marit, muller, espòs, esposa, cònjuge, consort, xicot, nuvi, núvia, amant, exmarit, exdona, exparella,
  vidu, vídua, solter, orfe, bessó, primogènit, hereu, pubilla, descendent, avantpassat, ancestre, parent, patriarca,
  matriarca, gent, gentada, població, poble, col·lectiu, comunitat, família, ciutadania, veïnat, veïnatge, alumnat,
  professorat, funcionariat, electorat, empresariat, proletariat, pagesia, clientela, joventut, multitud, munió, colla,
  tribu, clan, ètnia, minoria, tripulació, plantilla, jurat, clergat, noblesa, burgesia, aristocràcia, militància,
  feligresia, parentela, humanitat, concurrència, tropa, comitiva, seguici, quitxalla, mainada, canalla, amic, amiga,
  company, col·lega, camarada, veí, veïna, conciutadà, compatriota, ciutadà, habitant, resident, vilatà, poblador,
  nadiu, natiu, indígena, aborigen, foraster, estranger, immigrant, emigrant, migrant, nouvingut, refugiat, exiliat,
  asilat, deportat, apàtrida, expatriat, colon, nòmada, pelegrí, romeu, turista, visitant, viatger, passatger, vianant,
  transeünt, estiuejant, hoste, convidat, amfitrió, comensal, inquilí, llogater, arrendatari, arrendador, propietari,
  amo, mestressa, masover, parcer, terratinent, rendista, client, consumidor, comprador, venedor, usuari, abonat,
  subscriptor, soci, afiliat, membre, participant, assistent, concursant, aspirant, candidat, sol·licitant, beneficiari,
  destinatari, remitent, contribuent, deutor, creditor, avalador, donant, voluntari, cooperant, activista, militant,
  manifestant, vaguista, sindicalista, simpatitzant, partidari, seguidor, aficionat, admirador, espectador, oient,
  lector, telespectador, internauta, votant, elector, opositor, dissident, adversari, rival, enemic, contrincant, aliat,
  interlocutor, portaveu, representant, delegat, emissari, missatger, mediador, negociador, intermediari, alumne,
  alumna, estudiant, deixeble, aprenent, becari, universitari, graduat, llicenciat, doctorand, batxiller, pàrvul,
  mestre, mestra, professor, docent, educador, pedagog, tutor, catedràtic, rector, degà, monitor, instructor, formador,
  vetllador, orientador, conserge, bidell, bibliotecari, arxiver, documentalista, acadèmic, erudit, savi, investigador,
  científic, expert, especialista, tècnic, analista, assessor, conseller, consultor, pèrit, metge, metgessa, doctor,
  facultatiu, infermer, cirurgià, pediatre, pediatra, psiquiatre, psicòleg, terapeuta, fisioterapeuta, logopeda,
  dentista, odontòleg, oculista, oftalmòleg, òptic, ginecòleg, cardiòleg, neuròleg, oncòleg, dermatòleg, traumatòleg,
  radiòleg, uròleg, geriatre, anestesista, llevadora, comare, farmacèutic, apotecari, veterinari, nutricionista,
  dietista, podòleg, zelador, portalliteres, cuidador, mainadera, dida, socorrista, curandero, massatgista, epidemiòleg,
  forense, pacient, malalt, convalescent, ferit, lesionat, accidentat, afectat, damnificat, víctima, supervivent,
  difunt, finat, moribund, embarassada, gestant, partera, discapacitat, invident, cec, sord, sordcec, autista,
  paraplègic, tetraplègic, diabètic, celíac, epilèptic, asmàtic, seropositiu, addicte, toxicòman, drogodependent,
  drogoaddicte, alcohòlic, fumador, bevedor, ludòpata, indigent, captaire, sensesostre, rodamon, vagabund, desocupat,
  advocat, lletrat, jutge, jutgessa, magistrat, fiscal, procurador, notari, registrador, jurista, agutzil, testimoni,
  acusat, imputat, processat, detingut, sospitós, condemnat, reu, pres, presoner, reclús, intern, captiu, ostatge,
  demandant, denunciant, querellant, delinqüent, lladre, assassí, agressor, violador, maltractador, estafador,
  atracador, segrestador, traficant, contrabandista, terrorista, pirata, bandoler, bandit, sicari, botxí, còmplice,
  fugitiu, pròfug, espia, confident, carterista, pispa, malfactor, policia, mosso, guàrdia, guarda, vigilant, escorta,
  guardaespatlles, detectiu, inspector, comissari, gendarme, carceller, bomber, soldat, militar, recluta, caporal,
  sergent, tinent, capità, comandant, coronel, almirall, mariscal, guerrer, combatent, milicià, guerriller, mercenari,
  legionari, sentinella, artiller, arquer, escuder, polític, president, vicepresident, expresident, ministre, diputat,
  senador, parlamentari, congressista, eurodiputat, alcalde, alcaldessa, batle, batlessa, batlle, paer, regidor, edil,
  síndic, governador, governant, mandatari, dirigent, líder, cabdill, dictador, tirà, canceller, ambaixador, cònsol,
  diplomàtic, legislador, funcionari, buròcrata, secretari, tresorer, interventor, rei, reina, monarca, sobirà,
  emperador, emperadriu, príncep, princesa, duc, duquessa, marquès, comte, comtessa, baró, baronessa, vescomte,
  aristòcrata, burgès, cortesà, vassall, súbdit, serf, esclau, plebeu, sultà, califa, emir, faraó, tsar, cacic, capellà,
  sacerdot, sacerdotessa, mossèn, prevere, vicari, bisbe, arquebisbe, cardenal, pontífex, abat, abadessa, monjo, monja,
  frare, novici, diaca, escolà, sagristà, clergue, missioner, predicador, imam, rabí, ermità, profeta, apòstol, màrtir,
  creient, feligrès, devot, practicant, ateu, agnòstic, convers, catequista, seminarista, teòleg, treballador, obrer,
  operari, empleat, assalariat, jornaler, temporer, bracer, peó, manobre, capatàs, encarregat, supervisor, coordinador,
  director, directiu, gerent, gestor, administrador, empresari, emprenedor, fundador, patró, accionista, inversor,
  banquer, financer, economista, comptable, auditor, oficinista, recepcionista, telefonista, teleoperador, caixer,
  dependenta, botiguer, comerciant, mercader, marxant, firaire, paradista, majorista, proveïdor, repartidor, carter,
  transportista, ajudant, col·laborador, subordinat, successor, predecessor, organitzador, promotor, patrocinador,
  mecenes, benefactor, magnat, milionari, pagès, agricultor, llaurador, camperol, pagerol, hortolà, granger, ramader,
  pastor, vaquer, porquer, cabrer, apicultor, viticultor, veremador, segador, jardiner, llenyataire, carboner, miner,
  pescador, mariner, navegant, caçador, moliner, forner, flequer, pastisser, carnisser, cansalader, xarcuter, peixater,
  verdulaire, lleter, cuiner, xef, cambrer, bàrman, sommelier, taverner, hostaler, hoteler, fondista, restaurador,
  estanquer, quiosquer, llibreter, florista, joier, argenter, orfebre, rellotger, sabater, sastre, modista, cosidora,
  teixidor, filador, planxadora, bugadera, perruquer, barber, esteticista, maquillador, fuster, ebenista, ferrer,
  serraller, manyà, lampista, llauner, electricista, mecànic, paleta, guixaire, picapedrer, soldador, terrisser,
  ceramista, vidrier, tapisser, cisteller, artesà, constructor, contractista, escombriaire, netejador, drapaire,
  ferroveller, enterramorts, porter, majordom, criat, criada, minyona, servent, lacai, hostessa, conductor, xofer,
  taxista, camioner, maquinista, revisor, pilot, aviador, astronauta, timoner, barquer, estibador, traginer, motorista,
  automobilista, ciclista, enginyer, arquitecte, aparellador, delineant, topògraf, informàtic, programador, dissenyador,
  inventor, matemàtic, biòleg, geòleg, geògraf, astrònom, meteoròleg, arqueòleg, historiador, antropòleg, sociòleg,
  politòleg, filòsof, pensador, filòleg, lingüista, traductor, intèrpret, escriptor, autor, poeta, poetessa,
  novel·lista, dramaturg, assagista, narrador, guionista, cronista, biògraf, editor, redactor, periodista, reporter,
  corresponsal, columnista, articulista, locutor, presentador, comentarista, tertulià, entrevistador, fotògraf,
  cineasta, realitzador, artista, pintor, escultor, dibuixant, il·lustrador, galerista, col·leccionista, actor, actriu,
  comediant, humorista, còmic, mag, il·lusionista, acròbata, malabarista, titellaire, ballarí, coreògraf, cantant,
  cantautor, cantaire, músic, compositor, pianista, guitarrista, violinista, violoncel·lista, trompetista, organista,
  soprano, tenor, baríton, solista, trobador, joglar, orador, conferenciant, ponent, moderador, protagonista,
  personatge, heroi, celebritat, esportista, atleta, jugador, futbolista, basquetbolista, tenista, tennista, nedador,
  corredor, gimnasta, boxejador, lluitador, esquiador, patinador, escalador, alpinista, muntanyenc, excursionista,
  genet, pilotari, remer, surfista, entrenador, seleccionador, àrbitre, migcampista, davanter, golejador, campió,
  guanyador, vencedor, perdedor, finalista, medallista, casteller, geganter, sardanista, faller, fester, torero,
  banyista, explorador, aventurer, conqueridor, pioner, principiant, novell, homosexual, gai, lesbiana, bisexual,
  heterosexual, transsexual, transgènere, intersexual, feminista, ecologista, pacifista, independentista, sobiranista,
  catalanista, nacionalista, unionista, socialista, comunista, anarquista, republicà, monàrquic, vegetarià, vegà,
  prostituta, castellanoparlant, catalanoparlant, valencianoparlant, parlant, analfabet, gitano, jueu, musulmà, cristià,
  afrodescendent, mestís, acompanyant, ocupant, integrant, signant, informant, enquestat, entrevistat, homenatjat,
  guardonat, guarit, cosina, fillola, padrina, tieta, iaia, xaval, xavala, mosseta, fèmina, mascle, mecanògraf,
  administratiu, publicista, agrònom, cartògraf, bruixot, endeví, mèdium, vident, duaner, cobrador, recaptador, majoral,
  mainader, cangur, exalumne, extreballador, exjugador, exministre, exconseller, exalcalde, subdirector, sotsdirector,
  sotsinspector, copilot, coautor, compare, confrare, contemporani, coetani, homòleg, pretendent, festejador, captador,
  assetjador, abusador, torturador, explotador, defraudador, menor, nonat, púber, preadolescent, urbanita, muntanyès,
  illenc, riberenc, somiador, degana, progenitora, tutora, primogènita, desplaçat, evacuat, repatriat, damnificada,
  desnonat, menesterós, desvalgut, desfavorit, marginat, presidiari, exreclús, penat, convicte, encausat, inculpat,
  arrestat, litigant, testador, marmessor, fiador, prestatari, prestador, adjudicatari, usufructuari, compareixent,
  jurisconsult, oïdor, senescal, veguer, virrei, regent, prohom, patrici, oligarca, potentat, plutòcrata, latifundista,
  hisendat, menestral, proletari, remença, rabassaire, subaltern, factòtum, amanuense, escrivà, copista, preceptor,
  institutriu, mentor, educand, discent, col·legial, estudiantat, opositora, neòfit, prosèlit, acòlit, adepte, sequaç,
  correligionari, prelat, canonge, eclesiàstic, anacoreta, asceta, eremita, xaman, ulema, aiatol·là, muetzí, gurú,
  pelegrina, parroquià, congregació, confraria, seglar, fillada, prole, descendència, nissaga, llinatge, progènie,
  parella, concubina, dispeser, dispesera, convilatà, conveí, afroamericà, amerindi, beduí, tuareg, morisc, sarraí,
  mudèjar, criatura, menut, infanta, donzell, efeb, longeu, sènior, tutelat, interna, hospitalitzat, contagiat, amputat,
  mutilat, trasplantat, comatós, agonitzant, nàufrag, polissó, tripulant, grumet, contramestre, armador, caminant,
  senderista, corredora, col·legiat, àrbitra, suplent, capitana, galè, internista, psicoanalista, oftalmòloga,
  assistenta, cuidadora, empleada, operària, interí, funcionària, mandatària, estadista, tecnòcrata, ideòleg, demagog,
  tribú, lloctinent, brigadier, alferes, cadet, desertor, insurgent, insurrecte, maqui, partisà, excombatent,
  reservista, franctirador, paramilitar, antiavalots, literat, prosista, rapsode, bard, glossador, erudita,
  intel·lectual, humanista, lexicògraf, cal·lígraf, decorador, escenògraf, figurant, vedet, diva, influenciador,
  tertuliana, filantrop, altruista, benefactora, voluntariat, donatari, detractor, antagonista, interlocutora,
  conciutadana, gernació, turba, plebs, gremi, estament, elit, jovenalla, òrfena, hebrea, atea, europea, plebea, jueva,
  zíngar, remeier, guaridor, compromissari, dignatari, estalviador, assegurat, cotitzant, perceptor, cicerone,
  abanderat, abastador, abellaire, abolicionista, abonada, acampador, accionariat, acomodador, acordionista, actuari,
  actuària, acupuntor, acusada, adjudicador, adjudicatària, administrada, adobaire, adober, adoptant, adorador,
  advocacia, aeronauta, aficionada, afiliada, afillat, aforat, agent comercial, agent cívic, agent de l'ordre,
  agent de policia, agent de viatges, agent immobiliari, agent rural, agent social, agremiat, agricultora, agrimensor,
  agustí, aiguader, aixecador de peses, ajudant de camp, ajudant de cuina, ajudanta, alabarder, albardaner, albarder,
  alcaid, alfaquí, algebrista, algutzir, aliada, allotjador, almogàver, almoiner, almoinera, alquimista,
  alumne de pràctiques, al·lergòleg, al·lotam, amazona, ambaixadriu, ambientalista, ambientòleg, amfitriona, amiguet,
  amnistiat, anarcosindicalista, anatomista, anestesiòleg, animador, animalista, antecessor, antenista, antifeixista,
  antifranquista, antiquari, antiracista, antropòloga, apadrinador, apel·lant, apoderat, apologista, aprovisionador,
  apuntador, aquarel·lista, arabista, arcabusser, ardiaca, armer, arpista, arquera, arranjador, arrendatària, arrier,
  arrossaire, artificier, artigaire, artilleria, arxiduc, arxiduquessa, arximandrita, arxiprest, ascensorista,
  assaltant, assaonador, assassina, assegurador, assembleari, assentador, assignatari, assistent social,
  assistenta social, astrofísic, astròleg, atorgador, atorgant, attrezzista, audioprotetista, audiòleg, autodidacta,
  autoestopista, auxiliar administratiu, auxiliar d'infermeria, auxiliar de vol, avalat, avalista, avaluador,
  avantguardista, avicultor, bacallaner, bacteriòleg, badaloní, baixista, balancer, ballador, ballaire, ballarina,
  ballester, ballestera, banderer, banderiller, banquera, barcelonista, barceloní, barista, baronet, barquera,
  barretaire, barreter, barretinaire, barrilaire, basquetista, bastaix, bastaixa, baster, bastoner, batallador, batalló,
  batedor, bateria de rock, bebè, becat, becària, benedictí, beneficiària, benjamina, besiaio, besnebot, besneta,
  besoncle, bessonada, bibliotecària, bibliòfil, bibliògraf, biofísic, bioquímic, biotecnòleg, bitlletaire, biòloga,
  blanquer, blocaire, bloguer, bodeguer, boletaire, bonze, bordador, borsari, borsista, botellaire, botiguera, boxador,
  braman, brigada, brigadista, briòleg, brodador, brodadora, bromista, brossaire, bugader, bunyoler, buscador,
  bussejador, butaner, cabaler, cabalera, cablejador, cabrera, cadi, cadiraire, caixera, caixista, calafat, calefactor,
  camarlenc, cambrera, cambrera de pis, camiller, caminaire, camiser, campaner, campista, camàlic, candeler,
  cansaladera, cantador, cantatriu, cantiner, cantor, canviador, canvista, cançonaire, cap d'estació, cap d'estat,
  cap de colla, cap de família, cap de govern, cap de llista, capatassa, capdanser, capdavanter, capità general,
  caputxí, carabiner, caracteritzador, caramellaire, caravaner, cardador, caricaturista, carlista, carlí, carmelita,
  carretoner, carrilaire, carriler, carrosser, cartellista, cartoixà, cartomàntic, castanyera, catalanòfil, catecumen,
  causahavent, cavador, cavalleria, cavallerís, caçaire, cedent, celebrant, cellerer, censor, centrecampista, centurió,
  cessionari, cessionària, ciberactivista, ciberdelinqüent, cicloturista, cinèfil, cirurgiana, cistercenc, citòleg,
  clarinetista, clarissa, classe treballadora, classicista, clavari, clavariat, clavariessa, clavecinista, clerecia,
  clergat regular, clero, climatòleg, coach, coadjutor, coalitzat, coblaire, cocteler, codemandat, codeutor, codirector,
  coeditor, coetaire, cofiador, cofundador, coguionista, cohabitant, cohereu, colomaire, colombaire, colonitzador,
  col·lectivitat, col·legiala, comanador, comarcà, comercialitzador, comissionat, comissionista, comitent, comodant,
  comodatari, compaginador, company de classe, company de feina, company de pis, companyia de teatre, competidor,
  comuner, comunicador, concertino, concertista, concessionari, concunyat, concursat, condeixeble, condòmin, confessor,
  confiter, congregant, congènere, conjurat, connacional, conquistador, consanguini, conscrit, consellera,
  conservacionista, consignador, consignatari, consiliari, consoci, consogra, consogre, constitucionalista, consultant,
  contacontes, contendent, contertulià, continuador, contista, contraalmirall, contrabaixista, contractant, contraent,
  contralt, contrapart, contratenor, controlador aeri, convocant, cooperador, cooperativista, copartícip, copatró,
  copresident, coproductor, copropietari, copropietària, coprotagonista, copríncep, cordoner, corifeu, corista,
  cornamusaire, corneta, coronela, corredor de borsa, corretger, corsari, cosidor, cosmonauta, cosmòleg, costumista,
  cosí germà, cotillaire, cotitular, cotitzadora, cotxer, creditor hipotecari, creditora, criador, criminalista,
  criminòleg, criptògraf, cristaller, cronometrador, crupier, cubista, cuidadors, cuinera, cultivador, culturista,
  cupletista, curador, curandera, cursetista, dallaire, damisel·la, dansador, dansaire, dansarí, debutant, decatleta,
  declarant, defensor, demandat, democristià, demòcrata, demògraf, denunciadora, denunciat, deportista, depositant,
  depositari, dervix, descarregador, descobridor, destil·lador, detallista, diaconessa, dialectòleg, dinamitzador,
  diocesà, dipositant, dipositari, dipositària, diputada, director d'orquestra, directora general, discjòquei, discòbol,
  dissenyadora, divorciat, divulgador, doblador, doblador de veu, doctora, doctoranda, dolçainer, domador,
  dona de fer feines, dona de negocis, donador, donatària, doula, dramaturga, droguer, druida, ecòleg, ecònom, edafòleg,
  editorialista, educador social, egiptòleg, emancipat, embalador, embalsamador, embriòleg, emfiteuta, emigrat,
  emissària, empadronat, empaperador, empaquetador, empleador, empresonat, empresària, emprovador, enamorat,
  encarregada, enciclopedista, encobridor, encofrador, endevinaire, endocrinòleg, endocrí, endossant, endossatari,
  enginyera, enguixador, enllustrador, enquadernador, enquestador, enrajolador, ensenyant, ensinistrador, entomòleg,
  entrenadora, envernissador, enviada, enxaneta, enòleg, epigrafista, equilibrista, ergonomista, escamot, escaquista,
  escarceller, esclopaire, escolanet, escolania, escolapi, escolaritzat, escombrador, escombrariaire, escriptora,
  escrivent, escrutador, escultora, escura-xemeneies, escurador, esgrimidor, eslavista, esmolador, esmolet, espadatxí,
  espardenyer, especiaire, especier, espectadora, espeleòleg, esperantista, espigolador, espigolaire, espiritista,
  esposos, esquadró, esquilador, estadant, estampador, estanquera, estenògraf, estilista, estirp, estomatòleg, estrateg,
  estucador, estudianta, estudiós, etimòleg, etnògraf, etnòleg, etòleg, europeista, evangelista, evangelitzador, evasor,
  exagent, exambaixador, examinador, examinand, exassessor, exbatle, excandidat, excap, excapità, excompany,
  exconsellera, excònjuge, exdegà, exdelegat, exdiputat, exdirector, exdirigent, executor, exegeta, exempleat,
  exentrenador, exespòs, exfuncionari, exfutbolista, exgerent, exgovernador, exguerriller, exlíder, exmembre, exmilitar,
  exmonjo, exmosso, exnòvio, exorcista, expedicionari, expedidor, experimentador, expolicia, exportador, exportaveu,
  expositor, expresidenta, expresoner, expressionista, exprofessor, expropiat, exrector, exregidor, exresponsable,
  exsecretari, exsenador, exsoci, extorsionador, extresorer, exvicepresident, fabricant, fabulista, facilitador,
  fadristern, fagotista, falconer, falsificador, fanaler, faraut, farer, fargaire, farmacòleg, fedatari, feinador,
  feligresa, ferrador, ferrallista, festaire, fideïcomissari, fideïcomitent, fiduciari, figurinista, filatelista,
  filla política, fillastra, filòsofa, finançador, firataire, firmant, fisiatre, fisiòleg, flabiolaire, flautista,
  flequera, fogainer, fogoner, folklorista, fonedor, fonetista, foniatre, fontaner, fontanera, forces de l'ordre,
  forces de seguretat, fornera, fotoperiodista, fotògrafa, franciscà, francmaçó, franquiciador, franquiciat, fresador,
  frigorista, fruitera, fumadora, funambulista, funàmbul, fuseller, fustaire, futuròleg, físio, gaiter, gallinaire,
  ganiveter, gastroenteròleg, gastrònom, gelater, genealogista, genetista, genocida, gent del poble, gent gran,
  gent jove, gentilhome, geofísic, geoquímic, germanastra, germandat, germanet, germanista, gerontòleg, geòmetra,
  gironí, glaciòleg, gladiador, glosador, glosadora, golfista, gondoler, governanta, graduand, grafista, grafiter,
  grafòleg, graller, gramàtic, gran rabí, granader, gravador, gruista, grum, guanter, guarda forestal, guardaagulles,
  guardabarrera, guardabosc, guardacostes, guardameta, guardià, guia de muntanya, guia turístic, guixer, guàrdia civil,
  guàrdia urbà, gàngster, hacker, hagiògraf, halterofilista, handbolista, hel·lenista, hematòleg, hepatòleg, herald,
  herbolari, hereu universal, hereua, hereva, herpetòleg, hidròleg, higienista, higienista dental, hipotecant,
  hispanista, historiògraf, històleg, home d'estat, home de ciència, home de lletres, home de negocis, homeòpata,
  horticultor, hortolana, hospitaler, hostalera, hostatjat, hússar, ictiòleg, il·luminador, imitador, immunòleg,
  importador, impressionista, impressor, impugnant, imputada, inculpada, indigenista, infanteria, infermera, infiltrat,
  influencer, informador, infractor, inhabilitat, inquisidor, instigador, instrumentista, insubmís, intensivista,
  interiorista, intermediària, inversionista, jaio, jerarca, jesuïta, joguinaire, joquei, jornalera, jovencella,
  jubilada, judoka, jugador de rugbi, jurat popular, jutge de línia, jutge de pau, karateka, laborant, laborista, lama,
  legatari, legitimari, levita, lexicòleg, licitador, licitant, licorista, linier, llancer, llatinista, llaütista,
  llegidor, lleidatà, llenyaire, llenyater, lletrista, llevador, llibert, llibertador, llibertari, llibretera,
  llibretista, llicenciador, llicenciatari, lliurador, llogador, llogatera, luthier, lutier, madridista, maga,
  magatzemer, magistratura, major d'edat, majordoma, maltractat, manaire, mandant, mandolinista, manipulador d'aliments,
  mantenidor, manufacturer, maquetista, maquilladora, maratonià, marbrista, mare de família, marineria, marista,
  marquesa, marqueter, marroquiner, marxador, masovera, matalasser, matricer, matrona, maçoneria, maçó, maître,
  mecanògrafa, medievalista, melòman, membre de la família, menor d'edat, menuder, mercadera, mercedari, meritori,
  mestressa de casa, metge de capçalera, metge de família, mezzosoprano, microbiòleg, micòleg, migfondista, migrador,
  milícia, minaire, mineralogista, miniaturista, ministra, minorista, minyonia, mitger, mobilitzat, modelista, modisto,
  monitora, monologuista, mosqueter, mosso d'esquadra, motociclista, muftí, multimilionari, muntanyer, muralista,
  museòleg, musicoterapeuta, musicòleg, mutualista, mutuant, mutuatari, mà d'obra, mànager, narco, narcotraficant,
  naturalista, naturista, naturòpata, navilier, nefròleg, negociant, nena petita, nens, neonat, neonatòleg, netejaire,
  neurocientífic, neurocirurgià, neuropsicòleg, ninotaire, noiada, noiet, noieta, nostramo, notària, nou ciutadà,
  novícia, nudista, numismàtic, nunci, nòvio, objector, obligacionista, oboista, obstetra, oceanògraf, ocellaire,
  oferent, oferidor, oficiant, oliaire, oligarquia, olivaire, ollaire, oncle avi, operador de càmera, opinador, opinant,
  opressor, oprimit, optometrista, orfeonista, orfeó, orguener, orientalista, ornitòleg, ortodontista, ortopeda,
  ortopedista, ortòptic, orxater, osteòpata, otorrino, otorrinolaringòleg, ouaire, ovellera, paborde, pagador, pagesa,
  paisanatge, paisatgista, paisà, paladí, paleoantropòleg, paleontòleg, paleògraf, paperaire, papes, paracaigudista,
  paraigüer, paraire, paramèdic, parapsicòleg, parasitòleg, pare de família, parella de fet, parracaire, parroquiana,
  partenaire, partícip, passamaner, passant, passejador, passejant, pastissera, pastor protestant, pastora, pastoret,
  patge, patriota, patrocinat, patrona, patronista, patrulla, patruller, patòleg, pederasta, pedicur, pedraire,
  pedrapiquer, pedòfil, peixatera, pellaire, pelleter, penedit, penitent, pensionària, pentatleta, penyista,
  percussionista, peregrí, perfumista, perolaire, perruquera, perseguidor, perseguit, persona adulta, persona gran,
  persona jove, personal sanitari, pescaire, pescater, peticionari, pignorant, pilotaire, pintora, piragüista,
  pirotècnic, piròman, pistoler, pitxitxi, piulaire, pizzer, planxador, planxista, plenipotenciari, pneumòleg, podador,
  podaire, poderdant, polemista, polidor, poliglot, polissona, pollastraire, polígraf, pope, porcater, portalera,
  porter de futbol, portera, posseïdor, postdoctorand, postor, postulant, pouaire, pouater, prebost, pregoner,
  preinscrit, prenedor, preparador físic, presidenta, prestador de serveis, prestatària, prestidigitador,
  primer ministre, priora, proctòleg, procònsol, professor particular, professora, profetessa, prologuista, promitent,
  propagandista, proponent, prospector, protètic, proxeneta, proïsme, psicolingüista, psicomotricista, psicopedagog,
  psicoterapeuta, psicòloga, puericultor, puntaire, púgil, quadrigemin, querellat, quincallaire, quiromàntic,
  quiropràctic, rabadà, radioaficionat, radiooient, radioterapeuta, raier, rajolaire, randaire, raper, rapsoda, raptor,
  rebesnet, rebesneta, rebesàvia, reboster, recercador, recitador, reclamant, reclutador, recopilador, recusant,
  redemptor, reformador, regant, regatista, regidor d'escena, regidora, regiment, reina mare, reincident, relator,
  remador, rematador, renebot, repoblador, reporter gràfic, reposador, requetè, rescatador, responsables, retratista,
  reumatòleg, revenedor, romanista, rondallaire, sabonaire, sabotejador, sagristana, salesià, salinaire, saltadora,
  saltimbanqui, samarità, samurai, sanador, sapador, saquejador, sardinaire, sastressa, saxofonista, secretària,
  sedaire, segaire, segrestat, seleccionada, sembrador, semifinalista, semiòleg, senadora, sentenciat, senyoreta,
  ser humà, sergenta, serventa, sexòleg, sibil·la, sicària, signatari, silvicultor, sindicada, sinòleg, sismòleg,
  sobrestant, soci de número, socialdemòcrata, socialitzador, sociolingüista, soguer, sonador, sotsarrendatari, sotscap,
  sotsdelegat, sotsdiaca, sotsgovernador, sotsoficial, sotssecretari, sotstinent, subarrendador, subarrendatari,
  subcampió, subcontractista, subdelegat, subdiaca, subhastador, submarinista, subministrador, subsecretari, sufragista,
  superdotat, superintendent, suplantador, surrealista, tabaler, taekwondista, tamborinaire, taquiller, taquígraf,
  taronjaire, tarragoní, tatuador, taxador, taxidermista, teclista, telegrafista, teleoperadora, teletreballador,
  televident, templer, tenidor, tenidora, terminòleg, terrassà, terrissaire, testadora, testamentari, timbaler,
  tintorer, tipògraf, titulada, titulat, tofonaire, toponimista, tornera, torronaire, toxicòleg, trabucaire, tractant,
  tractorista, traductora, tramoista, tramviaire, transcriptor, transformista, transgressor, transmitent, trapezista,
  treballador social, treballadora de la llar, treballadora social, trementinaire, tresorera, triatleta, trigemin,
  trinitari, triper, trobairitz, trombonista, trompeter, tuitaire, tutelada, ufòleg, uixer, urbanista, usufructuària,
  usurpador, usuària, valencianista, veedor, velocista, venedor ambulant, venjador, ventríloc, verduler, vexil·lòleg,
  veïns, viatjant, vicealmirall, viceconseller, vicecònsol, vicedegà, viceministre, viceprimer, viceprimer ministre,
  vicerector, vicesecretari, victimari, vidriaire, vigia, vigilant de seguretat, viking, vinatera, vinicultor, vinyater,
  violer, violista, viquipedista, viròleg, visionari, vitraller, viudo, vocalista, voluntària, vulcanòleg, waterpolista,
  xantatgista, xarxaire, xeic, xeremier, xerif, xerpa, xicalla, xicon, xicona, xofera, xurrer, xurrera, youtuber,
  zoòleg, ésser estimat, ésser humà, sacaire, limnòleg, gabier, courer, daguer, rajoler, marger, arponer, coraller,
  emmotllador, malacòleg, sigil·lògraf, papiròleg, assiriòleg, torroner, neuler, pollaire, macer, eguasser, daurador,
  linotipista, saboner, mixòleg, aracnòleg, carcinòleg, mastozoòleg, primatòleg, cetòleg, ficòleg, liquenòleg,
  palinòleg, dendròleg, pomòleg, ampelògraf, hidrogeòleg, geomorfòleg, petròleg, cristal·lògraf, sedimentòleg, gemmòleg,
  planetòleg, selenògraf, hidrògraf, codicòleg, diplomatista, heraldista, iconògraf, indòleg, hebraista, bizantinista,
  fonòleg, paremiòleg, etnomusicòleg, organòleg, liturgista, canonista, patròleg, andròleg, flebòleg, angiòleg,
  llanterner, estanyer, espaser, escopeter, clavetaire, calceter, velluter, ordidor, abaixador, bataner, flassader,
  senaller, estorer, sedasser, escombraire, guarnicioner, tapiner, carrador, calciner, teuler, canterer, plater,
  batifuller, adroguer, nevater, mantegaire, fassinaire, garbellador, esporgador, empeltador, tonedor, mulater,
  traginador, palangrer, nanser, musclaire, almadraver, pilotí, nauxer, talaier, faroner, xantre, tiblaire, fiscornaire]
# Neutral words that may stand for people, but also name things or are mainly adjectives.
said_of_people: [abandonat, abnegat, absent, absolt, absort, acabalat, acadèmia, acalorat, acceptat, accidentada,
  acollidor, acollit, acomiadat, acomodat, acompanyador, acomplert, aconseguidor, acostumat, acreditada, acreditat,
  actiu, acurat, acusació, adaptat, adequat, adherit, adinerat, adjunt, administració, administrant, admirable, admirat,
  admès, adolescència, adoptat, adoptiu, adorable, adquirent, adscrit, aeri, afable, afamat, afanyós, afavoridor,
  afavorit, afectuós, aferrissat, afició, afiliació, afinador, afligit, afluència, afortunat, afí, agent, aglomeració,
  agosarat, agraciat, agradable, agrari, agraït, agredit, agreujat, agrupació, agrupament, agrupament escolta, agrupat,
  agrícola, agència, aixecador, ajuda, ajudador, ajuntament, ajustador, ajustat, ajuts, alarmat, alegre, alerta,
  alfabetitzat, alguns, aliança, aliè, allau, alleujat, alliberador, alliberat, allistat, allotjat, alt, alt càrrec,
  alta, alta direcció, alternatiu, altre, al·ludit, al·lèrgic, amable, amagat, amatent, amateur, ambaixada, ambdós,
  ambiciós, ambient, ambulància, amenaçada, amenaçat, amical, amigable, amistat, amistós, amor, amorós, amè, ancianitat,
  angoixat, animat, anomenat, ansiós, anterior, antic, antisistema, anunciador, anunciant, anònim, apadrinat, aparellat,
  apartat, apassionat, aplec, aplicador, aplicat, apoderada, aportador, apreciable, apreciat, aprenenta, apropiat,
  aprovat, apte, apuntat, ardit, argumentador, armada, armat, arrel, arrelat, arrendant, arriscat, arrosser, arruïnat,
  articulador, artífex, artístic, as, ascendent, ascendència, assabentat, assassinat, assegurada, assemblea,
  assemblea general, assenyalat, assenyat, assertiu, assessorat, assessoria, assetjat, assidu, assignat, assistencial,
  assistencialista, assistit, assistència, associacionisme, associació, associada, associat, assossegat, astre,
  atabalat, atacant, atacat, atemorit, ateneu, atent, atlètic, atractiu, atrafegat, atrapat, atrevit, atropellat,
  aturat, atès, audaç, auditori, audiència, auster, autodidacte, autonòmic, autoria, autoritat, autoritzada, autoritzat,
  autosuficient, autèntic, autòcton, autònom, auxili, auxiliar, avaluat, avançat, avergonyit, avesat, aviació, avinent,
  avior, avisador, avisat, aïllat, baix, baixa, balener, banc, banda, banda de música, banqueta, barri, base, batejat,
  beat, bell, beneficiat, benestant, beneït, benigne, benjamí, benvingut, benvolgut, benèvol, bilingüe, biològic, bloc,
  bo, bolxevic, bondadós, bonic, boter, botànic, bover, branca, braç, bressol, brillant, bru, bufet, bufet d'advocats,
  bufó, buscat, bàndol, cabal, cabdillatge, cadascú, cadena, cafeter, caigut, caixa, calderer, calmat, calmós, cambra,
  caminador, campament, candidatura, cansada, cansat, cap, capa, capacitada, capacitat, capaç, capellania, capitalista,
  captivador, capturat, capítol, cara, caravana, carismàtic, caritatiu, carreter, casa, casada, casal, casat, casolà,
  cast, castanyer, castigat, castrense, categoria, causant, caut, cautelós, cavallerós, cens, censat, centenari, centre,
  centre educatiu, centrista, cercador, cercat, cercle, cerer, cert, cervell, cerveser, cessant, cessat, cimera,
  cinematogràfic, citat, ciutat, civil, clarivident, classe, classificat, claustre, clerical, club, clàssic, clínic,
  coalició, cobert, cobla, coherent, columna, col·laboratiu, col·legi, col·locador, col·locat, colònia, comandament,
  comando, comandància, comarca, comarcal, combinador, combinat, comentador, comercial, comerç, comissaria, comissió,
  comitè, comitè d'empresa, commogut, companya, companyia, companyonia, compartidor, compassiu, competent, competència,
  compilador, complaent, complet, complidor, component, comprensiu, compromesa, compromès, comprovador, comptador,
  comuna, comunicat, comunicatiu, comunitari, comunitat de veïns, comunió, comú, concentració, concernit, conciliador,
  conclave, concurrent, condecorat, condició, conegut, coneixedor, confederació, conferència, confiat, configurador,
  confinat, confortat, congrés, conjugal, conjunt, conjunt local, connectat, consagrat, conscient, consell,
  consell escolar, conselleria, conseqüent, conservador, considerat, consistori, consolador, consolat, consorci,
  constant, constituent, consultat, consumista, contactat, contacte, contagiada, contemplador, content, continental,
  contingent, contractat, contrari, contribuïdor, controlador, convent, convençut, conversador, convertit, convidador,
  convincent, convivent, convocat, cooperatiu, cor, coral, coratjós, corder, cordial, corona, coronat, corporació,
  corpulent, correcte, corrector, corrent, corresponent, corrua, cort, cortès, cos, cos docent, cos policial, costaner,
  creador, creatiu, creïble, criança, cridat, criminal, crític, crònic, cua, cuidant, cuidat, culpable, culte, cultural,
  curat, curatiu, curiós, curós, càrrec, càrrec electe, cèlebre, cèl·lula, cívic, cúpula, danyat, darrer, decebut,
  decent, decidit, decisiu, declarat, dedicat, defensa, defensat, defensiu, delegació, delegada, delicat, demanat,
  demanda, demostrador, denunciador, departament, dependent, dependència, derivat, derrotat, desallotjat, desaparegut,
  desarmat, descartat, descobert, descodificador, desconeguda, desconegut, descontent, desemparat, desenvolupador,
  designat, desinteressat, desitjat, desitjós, desnodrit, desorientat, despatx, despert, desprotegit, destacable,
  destacament, destacat, desterrat, destinat, destituït, destre, destí, detector, detentor, diagnosticat, dialogant,
  diferent, difusor, digital, digne, dignitat, diligent, dimitit, dinastia, dinàmic, dinàmica, diplomat, diputació,
  direcció, directe, directori, directriu, disciplinat, discret, discriminat, disponible, disposat, distingida,
  distingit, distribuïdor, divertit, divisió, diòcesi, doctorat, dolç, domiciliat, dominador, dominant, dominat,
  dominic, domèstic, dotació, dret, duo, dòcil, edat, edificador, editorial, educada, educat, educatiu, efectiu, eficaç,
  eficient, eixerit, elaborador, electe, elegant, elegit, elenc, eliminat, eloqüent, embarcat, emblema, emblemàtic,
  emergències, emigrada, eminent, eminència, emissor, emissora, emocionat, emotiu, emparentat, empobrit, emprenedoria,
  empresa, empresarial, empàtic, enamorada, encantador, encertat, encomanat, encoratjador, endeutat, enfadat, enfeinat,
  enfrontat, enganyat, enginyós, enllaç, enllaçador, enrolat, ens, ensenyament, ensenyat, entenimentat, entitat, entorn,
  entramat, entrant, entranyable, entregat, entrenat, entretingut, entusiasta, entès, enviat, enèrgic, episcopal,
  equilibrat, equip, equip directiu, equip mèdic, equipat, equitatiu, equivalent, equànime, escampador, escapat, escola,
  escolar, escollit, escolta, escoltador, escrupolós, escuderia, esforçat, església, esmentat, espantat, espanyolista,
  espavilat, especialitzat, esperançat, esperat, espiritual, esplai, esplèndid, espontani, esportiu, esquadra,
  essencial, estable, establert, establiment, estadístic, estafat, estat, estatal, estimador, estimat, estimulador,
  estrat, estrella, estricte, estructura, estudiat, estàndard, esvelt, europeu, evadit, eventual, exacte, examinat,
  excel·lent, excepcional, exclòs, executant, executat, executiu, exemplar, exemple, exempt, exigent, exitós, expedició,
  experimentat, explicador, explotat, exposat, expressiu, expulsat, extractor, extraordinari, extravertit, extraviat,
  exèrcit, facció, falangista, familiar, famolenc, famós, fan, fanfara, faquir, far, fascinant, favorit, federació,
  federal, federalista, federat, feina, feiner, feixista, feliç, fenomen, fenomenal, ferm, ferroviari, fervent, feudal,
  fiable, fidel, figura, fila, filial, firma, fiscalia, fitxat, fitxatge, fix, flexible, flota, fomentador, fonamental,
  font, forces armades, forestal, forjador, formació, formal, format, formatger, formulador, formós, fornada, fornit,
  fort, forà, força, franc, franquista, franquícia, fratern, fraternitat, freqüent, front, frugal, fruit, fruiter,
  fràgil, fugit, funció, fundació, fàbrica, físic, fòrum, gabinet, galant, garant, garantidor, garantit, generació,
  generador, general, generós, geni, genial, gentil, germanor, gerència, gestoria, gloriós, govern, governamental,
  governat, graciós, grada, graderia, gran, grandet, grau, greu, grup, grup parlamentari, grupet, guapo, guardador,
  guarnició, guia, guiador, guiat, gènere, habilitat, habitador, habitual, harmoniós, heretat, heroic, herència,
  higiènic, hipotecat, homicida, honest, honorable, honorat, honrat, hospital, hospitalari, hospitalitzada, humanitari,
  humanística, humil, humà, hàbil, icona, idealista, identificador, identificat, identitat, idoni, ignorat, igual,
  il·lusionat, il·lustrada, il·lustrat, il·lustre, il·lès, imaginatiu, immigrat, immunitzat, imparcial, impecable,
  imperi, imperial, implementador, implicada, implicat, important, imprescindible, impulsor, inactiu, incansable,
  incendiari, incitador, inclòs, incondicional, incorporat, indefens, indemnitzat, independent, indicador, indicat,
  indignat, indispensable, individual, indià, inductor, indultat, industrial, indústria, infantesa, infantil, infantó,
  infatigable, infectat, influent, informada, informat, infància, ingent, ingressat, iniciador, iniciat, innovador,
  inquiet, inscrit, inscrita, insigne, inspecció, inspirador, inspirat, instal·lador, instal·lat, institució, institut,
  instruït, instància, insubstituïble, insular, integrador, integrat, intel·ligent, intercessor, interessada,
  interessat, internacional, interpel·lat, interrogat, intervingut, intoxicat, introductor, intrèpid, intuïtiu, invasor,
  inventiu, investigat, invitat, involucrat, irreprotxable, islamista, jerarquia, joia, joiós, jovenet, jovial,
  judicatura, judicial, judiciós, junta, junta directiva, jurídic, just, justícia, jutjador, jutjat, juvenil, júnior,
  laboral, laboratori, laboriós, laic, legal, legat, legió, legítim, liberal, lideratge, liquidador, literari, llaner,
  llançador, llar, llegat, llegenda, llegendari, lleial, llest, lleva, llicenciada, lliga, llista, lliure, lloable,
  lloc, llogat, lobby, local, localitzador, localitzat, lògia, lògic, lúcid, madona, madur, madura, magnànim, magnífic,
  major, majoria, malferit, manador, manat, mancomunitat, manifestació, maniquí, marca, marina, marxa, marxista,
  marítim, massa, matador, mateix, matern, matriculat, matrimoni, mediterrani, mencionat, ment, meravellós, mercantil,
  mercat, mercer, mereixedor, mesa, mestria, mesurador, metal·lúrgic, meticulós, metropolità, metòdic, mim, ministeri,
  ministerial, minuciós, missió, mite, mitjà, mobilitzada, model, modelador, moderat, modern, modernista, modest,
  modèlic, molts, monarquia, monàstic, mort, mortal, morè, mossa, motivador, motivat, motor, moviment, muler, multat,
  multinacional, multiplicador, municipal, municipi, muntador, musical, mà, mà dreta, mèdic, místic, món, mútua,
  nacional, nacionalitat, nacionalitzat, nació, nascut, natural, naturalitzat, naval, necessari, necessitada,
  necessitat, negoci, nerviós, net, neutral, noble, nom, nomenat, nominat, normal, notable, notificador, notificat,
  notori, nou, noucentista, novençà, novetat, nucli, obedient, obert, objectiu, oblidat, obligat, observador, observat,
  obtenidor, ocasional, occidental, ocupació, ocupador, ocupat, ofegat, ofici, oficial, oficialitat, oficina, ofès,
  oller, olímpic, onze, operador, operat, opinió pública, oportú, oposició, optimista, orde, ordenant, ordenat, ordre,
  organisme, organització, organitzat, orgullosa, oriental, orientat, origen, originador, original, originari, oriünd,
  orquestra, orquestrina, pacificador, pacífic, palau, panell, papal, paper, paralímpic, parell, parentiu, parlador,
  parlament, parròquia, part, participatiu, particular, partidària, partit, passatge, patern, patidor, patronal,
  patronat, país, pedrera, peller, pensatiu, pensionat, penya, perfeccionista, perfecte, perfil, perjudicada,
  perjudicat, perla, permanent, perseverant, persistent, personal, personal docent, personalitat, perspicaç, persuasiu,
  pesquer, petit, piadós, picador, pilar, planificador, planter, plançó, plataforma, ple, ploma, plàcid, poblament,
  pobre, pocs, poder, poderós, policia local, policial, polifacètic, polit, polivalent, ponderat, ponència, popular,
  portador, portant, posició, positiu, potent, potència, pragmàtic, precoç, precursor, precís, predilecte, preeminent,
  prefectura, preferit, prejubilat, premiat, premsa, preocupat, preparador, preparat, present, presentat, preservador,
  presidencial, presidència, prestigiós, presumpte, presència, previsor, prim, primer, principal, prior, privat,
  privilegiat, procedent, processó, proclamador, proclamat, procreador, prodigi, productiu, productor, professant,
  professional, professió, profund, progressista, projectista, prolífic, promesa, prometedor, prominent, promoció,
  promogut, promès, propagador, proper, propi, proposador, proposat, propulsor, protecció civil, protector, protegit,
  provador, provat, provincial, provinent, provisional, prudent, pràctic, pròsper, pròxim, publicador, pulcre, puntal,
  puntual, pupil, pèl-roig, públic, públic assistent, quadre, quadrilla, qualificador, qualificat, qualsevol, quartet,
  quinta, quintet, químic, racional, rang, raonable, rastrejador, realista, rebel, rebrot, rebutjat, recanvi, receptiu,
  receptor, reclamat, reclutat, reclòs, recol·lector, recomanable, recomanat, recompensat, reconegut, reconstructor,
  recte, rectorat, recuperador, recuperat, recurrent, recursos humans, redacció, reeixit, referent, reflexiu,
  reformista, reforç, registrat, regió, regne, regulador, regular, regularitzat, rehabilitat, reial, reinserit,
  relacionat, religiós, relleu, rellevant, remunerat, renomenat, renovador, reparador, repartiment, replicador, reposat,
  representació, representat, reproductor, reputat, república, requerit, rescatat, reserva, reservat, resguardat,
  residència, resilient, resistent, resolutiu, resolutor, respectable, respectat, respectiu, respectuós, responsable,
  resta, retingut, retirat, retornat, retransmissor, reunit, reunió, revelació, revelador, revolucionari, rialler, ric,
  rigorós, riuada, robat, robust, roder, rol, romàntic, ronda, rondalla, ros, rostre, rural, ràpid, sa, sacrificat,
  sagaç, sagrat, saliner, saltador, saludable, salvador, salvat, sancionat, sang, sanitari, sanitat, sanitós, sant,
  satisfet, secció, secretaria, secretariat, sector, sector públic, secundari, segon, segrestada, segur, seguretat,
  següent, seleccionat, selecció, selecte, selector, semblant, senat, sensat, sensible, senyalat, senyorial, senzill,
  separat, separatista, seriós, serrador, servei, serveis socials, servicial, servidor, servit, servitud, serè, seu,
  sexe, signatura, significatiu, silenciós, similar, simpàtic, sincer, sindical, sindicat, singular, situat, sobri,
  sociable, social, societat, societat civil, socors, sol, solidari, solitari, solvent, sol·licitat, sol·lícit,
  somrient, sorprenent, sorprès, sortint, sostenidor, sotmès, subalterna, subscrit, substitut, subtil, subvencionat,
  superior, supervisat, suport, suposat, surer, suspès, sustentador, suïcida, sàvia, símbol, sínode, sòlid, talent,
  talentós, taller, taula, teatral, tecnològic, temporal, tenaç, tendre, tercer sector, tercera edat, terminal, terna,
  territori, tertúlia, teòric, tirador, titular, tolerant, torn, torner, torrer, torturat, tots, tractat, tradicional,
  tramitador, tranquil, transformador, transmissor, transportador, traslladat, traspassat, traumatitzat, traçut, tresor,
  tresoreria, triat, tribunal, trio, triomfador, trist, trobada, trobat, tutela, tàndem, tímid, típic, títol, ubicat,
  ultradretà, unificador, uniformat, unit, unitat, universitat, unió, urbà, usador, utilitzador, vacunat, valedor,
  valent, valerós, validador, valorador, valorat, valuós, vell, vellesa, veloç, venerable, venturós, vençut, veraç,
  verificador, veritable, versat, versàtil, veterania, vetllant, vetllat, veu, vida, vigent, vigilat, vigilància,
  vigorós, vila, vinater, vinculat, virtual, virtuós, visita, visitador, visitat, vital, viu, vivaç, vivent, vocal,
  volgut, voluntariós, votat, vulnerable, vàlid, xaranga, xarxa, xicotet, xocolater, zelós, àgil, àngel, ànima,
  ànima mater, ètic, ésser, ídol, íntegre, íntim, òrgan, últim, únic, útil, gerrer, saurí, seder, cotoner, seller,
  taper, escudeller, paperer, cartoner, veler, guaita, mesclador, sereno]
things: [indústria, sou, salari, collita, pensió, gat, cavall, euga, poltre, bou, vedell, ovella, xai, anyell, moltó,
  conill, llebre, garrí, verro, senglar, cérvol, isard, llop, guineu, lleó, tigre, elefant, girafa, zebra, camell, dofí,
  tauró, simi, primat, rèptil, amfibi, mamífer, quadrúpede, rosegador, insecte, aràcnid, mol·lusc, crustaci, cetaci,
  felí, caní, boví, equí, oví, porcí, ocell, au, peix, colom, pardal, oreneta, àguila, falcó, mussol, òliba, ànec, oca,
  gall, pollastre, granota, gripau, sargantana, tortuga, abella, vespa, formiga, mosca, mosquit, papallona, escarabat,
  aranya, cargol, sardina, tonyina, lluç, bestiar, ramat, ca, cadell, mascota, fauna, larva, eruga, arbre, arbust,
  planta, herba, flor, fulla, branca, arrel, tronc, llavor, fruit, pi, alzina, roure, olivera, ametller, vinya, rosa,
  clavell, bolet, molsa, alga, canya, blat, ordi, civada, arròs, bosc, prat, hort, jardí, conreu, vegetació, pa,
  formatge, llet, ou, mantega, oli, vi, cervesa, aigua, suc, cafè, sucre, sal, farina, carn, embotit, pernil, botifarra,
  llonganissa, sobrassada, sopa, brou, salsa, amanida, verdura, fruita, hortalissa, llegum, poma, pera, taronja,
  llimona, préssec, raïm, meló, síndria, maduixa, cirera, plàtan, tomàquet, patata, ceba, all, pastanaga, enciam,
  mongeta, cigró, llentia, pastís, galeta, xocolata, coca, entrepà, aliment, menjar, beguda, àpat, postres, recepta,
  taula, cadira, llit, armari, sofà, prestatge, porta, finestra, paret, sostre, teulada, escala, clau, pany, llum,
  bombeta, espelma, mirall, rellotge, llibre, quadern, llapis, bolígraf, paper, carta, sobre, paquet, caixa, bossa,
  maleta, motxilla, cistell, ampolla, got, tassa, plat, olla, paella, forquilla, cullera, ganivet, tisores, martell,
  corda, cable, tub, agulla, fil, roba, camisa, pantalons, faldilla, vestit, abric, jaqueta, sabata, barret, mocador,
  tovallola, llençol, manta, coixí, catifa, cortina, joguina, pilota, moneda, bitllet, targeta, eina, estri, objecte,
  moble, recipient, envàs, peça, material, fusta, ferro, acer, vidre, plàstic, pedra, sorra, fang, ciment, maó, residu,
  deixalla, màquina, motor, aparell, dispositiu, mecanisme, ordinador, telèfon, mòbil, pantalla, teclat, impressora,
  càmera, televisor, ràdio, nevera, forn, rentadora, caldera, ascensor, bomba, bateria, sensor, antena, alarma, timbre,
  campana, sistema, xarxa, programa, aplicació, fitxer, cotxe, automòbil, vehicle, camió, furgoneta, autobús, tren,
  tramvia, metro, avió, helicòpter, vaixell, barca, bicicleta, moto, tractor, vol, roda, fre, casa, pis, habitatge,
  edifici, habitació, cuina, lavabo, magatzem, fàbrica, taller, botiga, mercat, carrer, plaça, avinguda, camí,
  carretera, autopista, pont, túnel, port, aeroport, estació, parc, platja, costa, mar, riu, llac, torrent, muntanya,
  turó, vall, cova, illa, desert, camp, terreny, solar, paisatge, castell, torre, muralla, cel, núvol, pluja, neu, vent,
  boira, tempesta, sol, lluna, estrella, planeta, clima, temperatura, foc, fum, festa, concert, festival, espectacle,
  pel·lícula, cançó, novel·la, poema, obra, exposició, reunió, sessió, congrés, cerimònia, casament, viatge, excursió,
  travessia, cursa, examen, prova, judici, elecció, vaga, obertura, inauguració, dia, nit, matí, tarda, setmana, mes,
  any, segle, hora, minut, termini, horari, calendari, temporada, idea, concepte, teoria, mètode, tècnica, procés,
  procediment, projecte, pla, proposta, mesura, decisió, acord, contracte, llei, norma, decret, reglament, document,
  informe, text, frase, paraula, discurs, resposta, pregunta, argument, motiu, causa, efecte, resultat, conseqüència,
  problema, solució, situació, circumstància, condició, qualitat, quantitat, nivell, grau, mida, pes, forma, color, so,
  soroll, olor, gust, preu, cost, pressupost, impost, deute, capital, benefici, inversió, pagament, factura, economia,
  producte, servei, gestió, manteniment, funcionament, rendiment, creixement, desenvolupament, canvi, augment, reducció,
  retard, error, dada, xifra, percentatge, informació, notícia, tractament, medicament, vacuna, dosi, diagnòstic,
  símptoma, cèl·lula, teixit, òrgan, múscul, sang, energia, força, velocitat, distància, espai, superfície, estructura,
  ordre, ritme, tendència, construcció, instal·lació, infraestructura, il·luminació, ventilació, senyal, formació,
  educació, atenció, conducta, comportament, actitud, esforç, intent, feina, tasca, activitat, alimentació, higiene,
  salut, visió, audició, memòria, valor, permís, certificat, vot, explicació, organització, planificació, cobertura,
  connexió, transport, comunicació, aïllament, estat, aspecte, somer, pollí, atzembla, haveria, muntura, rossí, corser,
  cavalcadura, egua, poltra, mul, èquid, solípede, ungulat, remugant, bòvid, cànid, fèlid, suid, paquiderm, pinnípede,
  plantígrad, marsupial, antropoide, mustèlid, múrid, ofidi, saure, batraci, anèl·lid, artròpode, coleòpter, lepidòpter,
  dípter, himenòpter, àcar, gasteròpode, cefalòpode, bivalve, invertebrat, vertebrat, herbívor, necròfag, gallinàcia,
  palmípede, còrvid, psitàcid, lloca, pollet, aviram, volateria, faisà, guatlla, tórtora, papagai, cacatua, periquito,
  cadernera, rossinyol, merla, estornell, gralla, cornella, xibeca, xot, trencalòs, aufrany, còndor, esparver, xoriguer,
  cigonya, gavina, cigne, boc, cabrit, segall, crestó, cabirol, daina, mufló, toro, jònec, vedella, búfal, bisó,
  llebrer, mastí, perdiguer, quisso, cadella, rabosa, linx, pantera, lleopard, coiot, mostela, fura, geneta, llúdria,
  eriçó, esquirol, marmota, castor, ratolí, hàmster, liró, musaranya, ratpenat, lèmur, gibó, tití, rinoceront, rorqual,
  orca, marsopa, colobra, cobra, boa, pitó, àspid, cròtal, llangardaix, dragó, iguana, camaleó, cocodril, caiman,
  salamandra, tritó, galàpet, calàpet, coccinel·la, llagosta, saltamartí, grill, libèl·lula, arna, tèrmit, tàvec,
  abegot, pugó, escorpí, centpeus, llambric, tènia, nematode, helmint, ectoparàsit, bacteri, bacil, microorganisme,
  patogen, protozou, fong, bavosa, musclo, cloïssa, ostra, pop, sípia, calamar, cranc, gamba, escamarlà, medusa,
  bacallà, rap, orada, llobarro, pagell, anguila, salmó, arengada, seitó, esqual, ammonit, sauròpode, tiranosaure,
  mamut, sarcòfag, espècimen, cucurbitàcia, carbassa, carbassó, cogombre, albergínia, espinac, coliflor, bròquil,
  carxofa, api, porro, rave, remolatxa, xirivia, safanòria, bajoqueta, pèsol, fesol, tubercle, batata, creïlla, pruna,
  nespra, codony, magrana, bacora, dàtil, gla, castanya, avellana, lleguminosa, gramínia, cereal, farratge, card,
  ortiga, esbarzer, matoll, escorça, rabassa, cep, surera, sarment, tija, bulb, xampinyó, tòfona, fuet, xolís, salsitxa,
  cansalada, llard, sèu, croqueta, fideuà, tallarina, bunyol, confit, llaminadura, barrica, bóta, tina, cossi, gerra,
  càntir, atuell, totxana, rajola, llamborda, tap, obturador, carruatge, carro, tartana, calessa, diligència, galera,
  artefacte, artifici, giny, utensili, ferralla, runa, detritus, sediment, pòsit, excedent, carcassa, osseram, ossada,
  embrió, zigot, conciliació, reforma, estratègia, iniciativa, normativa, legislació, sentència, recurs, tràmit,
  burocràcia, negociació, mediació, debat, campanya, operació, maniobra, intervenció, actuació, temptativa, recerca,
  hipòtesi, raonament, plantejament, criteri, esquema, fórmula, protocol, clàusula, testament, passaport, contrasenya,
  signatura, papereta, sufragi, escrutini, fet, acte, esdeveniment, gest, mirada, somriure, silenci, crit, passió,
  desig, demora, sortida, arribada, lliurament, entrega, comanda, enviament, trajecte, comboi, ferrocarril, embarcació,
  aeronau, subministrament, sanejament, equipament, mobiliari, maquinària, floració, sembra, primavera, estiu, tardor,
  hivern, temps, onatge, marea, ramaderia, vestigi, resta, empremta, jaciment, petrificació, guarà, dromedari, trilobit,
  llengua, idioma, dialecte, urodel, anur, bestiola, cadàver, escriptori, canterano, iubarta, catxalot, cetàcia,
  hirudini, cos embalsamat, parany, truc, defecte, racó, seca, immoble, tapir, xinxilla, gasela, antílop, ant, ren,
  llama, alpaca, hiena, babuí, mandril, ximpanzé, goril·la, guacamai, garsa, voltor, puça, llimac, abeurador, abús,
  accident, acció, actualitat, aixada, aixeta, ajornament, alfals, alicates, al·legació, amenaça, americana, anunci,
  anàlisi, aportació, aprovació, arada, arma, arxiu, assaig, assegurança, assumpte, atac, avantatge, avaria, avís,
  baieta, balanç, banyera, barrera, bassa, batalla, beca, borsa, bé, campionat, canonada, carnet, catàleg, cita,
  clau anglesa, claveguera, codi, col·lecció, comentari, comissió bancària, compra, compte, comunicat oficial,
  conflicte, consulta, consum, contenidor, contingut, convocatòria, corral, correu, crisi, crèdit, cubell, curs, càlcul,
  càrrega, còpia, dany, data, declaració, denúncia, descompte, desguàs, despesa, destral, detall, dibuix, dieta, diners,
  dipòsit, disc, disseny, divisa, dolor, drap, dubte, dutxa, dèficit, edició, electricitat, ensaïmada, entrada,
  entrevista, equilibri, escena, escombra, escrit, esponja, esport, estalvi, estil, estudi, etapa, etiqueta, expedient,
  explosió, factor, falç, fase, febre, femer, fiança, fons, formulari, fotografia, fregall, frontera, galleda, galliner,
  gas, gasolina, guany, guerra, hamburguesa, hipoteca, història, imatge, import, incendi, infecció, inflació, ingrés,
  inscripció, instrument, interès, inundació, joc, jornada, lleixiu, lloguer, lluita, límit, línia, macedònia, maionesa,
  malaltia, mapa, marge, matrícula, matèria, mercaderia, metall, missatge, mostra, multa, música, nota, nòmina, número,
  oferta, opció, opinió, oportunitat, pala, pallissa, paperera, pastilla, pastura, patrimoni, perill, persiana, període,
  petició, petroli, pica, pinso, pintura, polca, premi, prestació, previsió, principi, producció, propietat, préstec,
  publicitat, punt, pàgina, pèrdua, quadra, queixa, quota, rasclet, rebut, reclamació, registre, regla, relat, renda,
  requisit, resolució, resum, revista, risc, ruta, sabó, sanció, sardana, sequera, serra, solc, sol·licitud, subhasta,
  subsidi, substància, subvenció, tanca, tarifa, taxa, tecnologia, tema, terratrèmol, tornavís, tribut, trànsit,
  variació, venda, versió, via, volum, vàter, vídeo, xinxeta, zona, època, èxit, índex, ús]
traits: [avar, avariciós, avarícia, garrepa, gasiu, gasiveria, ranci, mesquí, mesquinesa, cobdiciós, cobdícia, usurer,
  usura, escanyapobres, agarrat, rapaç, interessat, egoista, egoisme, egocèntric, insolidari, especulador, aprofitat,
  oportunista, arribista, gorrer, malgastador, malbaratador, balafiador, ronser, materialista, mandrós, mandra, gandul,
  ganduleria, dropo, droperia, peresós, peresa, malfeiner, malfaener, indolent, indolència, ociós, ociositat, apàtic,
  negligent, negligència, deixat, deixadesa, descurat, desidiós, desídia, irresponsable, irresponsabilitat, informal,
  impuntual, passota, improductiu, vagarós, gansoner, absentista, mentider, mentida, falsari, fals, falsedat, fal·laç,
  enganyós, enganyador, enganyar, engany, trampós, trampa, ensarronador, entabanador, ensibornador, engalipador,
  farsant, impostor, hipòcrita, hipocresia, deslleial, deslleialtat, traïdor, traïció, traïdorenc, pèrfid, perfídia,
  infidel, deshonest, deshonestedat, fraudulent, murri, astut, arter, ladí, sorneguer, maquiavèl·lic, manipulador,
  intrigant, conspirador, insidiós, sibil·lí, tortuós, tèrbol, sospitós, xarlatà, calumniador, difamador, adulador, adúlter,
  servil, delator, perjur, renegat, trànsfuga, fariseu, lladre, lladregot, furt, furtar, robar, robatori, pispa,
  carterista, atracador, estafador, estafar, estafa, defraudador, malversador, corrupte, corrupció, subornable, venal,
  delinqüent, delinqüència, delinquir, delicte, criminal, criminalitat, crim, malfactor, facinerós, bandit, bandoler,
  saltejador, saquejador, pirata, mafiós, màfia, gàngster, sicari, assassí, homicida, violador, pederasta, pedòfil,
  pederàstia, pedofília, abusador, agressor, maltractador, assetjador, segrestador, extorsionador, xantatgista,
  traficant, narcotraficant, contrabandista, proxeneta, terrorista, terrorisme, gihadista, vàndal, vandalisme,
  incendiari, piròman, infractor, culpable, convicte, reincident, fugitiu, intrús, invasor, usurpador, okupa, incívic,
  incivisme, il·legal, il·lícit, delictiu, clandestí, dolent, dolenteria, roín, malvat, maldat, malèvol, malevolència,
  maligne, maliciós, malícia, malintencionat, pervers, perversitat, perversió, vil, vilesa, infame, infàmia, ignominiós,
  abjecte, innoble, indigne, menyspreable, detestable, odiós, abominable, execrable, nefast, nefand, funest, sinistre,
  diabòlic, satànic, demoníac, immoral, immoralitat, amoral, inescrupulós, desaprensiu, desvergonyit, descarat, barrut,
  cínic, cinisme, impúdic, indecent, indecència, obscè, lasciu, luxuriós, libidinós, llibertí, promiscu, promiscuïtat,
  dissolut, llicenciós, viciós, vici, pecador, pecaminós, pecat, impur, impiu, sacríleg, blasfem, depravació,
  degeneració, aberrant, aberració, antinatural, cruel, crueltat, despietat, inhumà, desalmat, sanguinari, sàdic,
  sadisme, ferotge, brutal, brutalitat, atroç, implacable, inclement, insensible, violent, violència, agressiu,
  agressivitat, bel·licós, busca-raons, bregós, baralladís, conflictiu, problemàtic, perillós, amenaçador, hostil,
  hostilitat, irascible, iracund, colèric, furiós, rabiós, venjatiu, rancorós, rancuniós, ressentit, envejós, enveja,
  gelós, possessiu, dominant, despòtic, dèspota, tirà, tirànic, autoritari, opressor, explotador, abusiu, intolerant,
  intolerància, intransigent, fanàtic, fanatisme, extremista, radical, integrista, fonamentalista, sectari, dogmàtic,
  racista, xenòfob, masclista, misogin, homòfob, feixista, nazi, nociu, perjudicial, danyós, tòxic, destructiu,
  arrogant, arrogància, altiu, altivesa, superb, supèrbia, orgullós, vanitós, vanitat, presumit, presumptuós,
  pretensiós, petulant, fatxenda, fanfarró, cregut, envanit, prepotent, prepotència, pedant, insolent, insolència,
  impertinent, irrespectuós, irreverent, groller, grolleria, maleducat, malcriat, consentit, descortès, desconsiderat,
  barroer, bast, rude, tosc, ordinari, vulgar, incivil, aspre, esquerp, sorrut, malcarat, antipàtic, desagradable,
  eixut, adust, rondinaire, malhumorat, amargat, insociable, asocial, antisocial, desagraït, ingrat, menyspreador,
  desdenyós, burleta, sarcàstic, xafarder, tafaner, manefla, indiscret, xerraire, bocamoll, cridaner, sorollós,
  escandalós, molest, empipador, enutjós, pesat, carregós, insuportable, insofrible, avorrit, tediós, tossut,
  tossuderia, obstinat, caparrut, testarrut, contumaç, recalcitrant, rebel, desobedient, indisciplinat, indòcil, díscol,
  esvalotador, provocador, agitador, subversiu, capritxós, vel·leïtós, voluble, inconstant, inestable, imprevisible,
  impulsiu, imprudent, temerari, insensat, inconscient, irreflexiu, irracional, eixelebrat, esbojarrat, arrauxat,
  frívol, superficial, immadur, infantil, pueril, ingenu, crèdul, indiferent, indiferència, despreocupat, distret,
  despistat, desordenat, caòtic, erràtic, errabund, errant, maniàtic, obsessiu, exagerat, llepafils, primmirat,
  supersticiós, covard, covardia, poruc, pusil·lànime, temorenc, apocat, dèbil, debilitat, feble, feblesa, fluix,
  submís, insegur, indecís, ploramiques, queixós, victimista, pessimista, acomplexat, fracassat, perdedor, mediocre,
  mediocritat, inferior, inferioritat, insignificant, incapaç, incapacitat, incompetent, incompetència, inepte,
  ineptitud, ineficaç, ineficient, inhàbil, maldestre, matusser, potiner, sapastre, ignorant, ignorància, inculte,
  incultura, illetrat, analfabet, neci, niciesa, estult, estultícia, obtús, talòs, toix, fatu, beneiteria, estupidesa,
  limitat, lent, simple, primari, retrògrad, antiquat, caduc, obsolet, decadent, brut, brutícia, llardós, greixós,
  immund, immundícia, sutze, sollat, pudent, fètid, pestilent, pudor, ronyós, espellifat, esparracat, malgirbat,
  malendreçat, fastigós, fàstic, repugnant, repulsiu, repel·lent, nauseabund, infecte, insalubre, contagiós, sòrdid,
  lleig, lletjor, horrible, horrorós, espantós, grotesc, ridícul, patètic, penós, lamentable, deplorable, vergonyós,
  vergonya, miserable, desgraciat, infeliç, indesitjable, inadaptat, marginal, defectuós, imperfecte, espatllat,
  avariat, incomplet, erroni, equivocat, incorrecte, inadequat, inacceptable, estrany, rar, estrambòtic, extravagant,
  excèntric, estrafolari, anòmal, malaltís, malsà, patològic, golut, golafre, embriac, bevedor, gamberro, brètol,
  bergant, trinxeraire, perdulari, truà, pinxo, perdonavides, vividor, abúlic, abúlia, vagància, vagabunderia,
  parasitari, arterós, fal·laciós, mendacitat, capciós, fingidor, ensarronada, felló, fellonia, traïdoria, prevaricador,
  rapacitat, cobejós, avidesa, inic, iniquitat, malèfic, pèssim, perniciós, deleteri, depravat, degenerat, pervertit,
  crapulós, disbauxat, lúbric, concupiscent, procaç, impudent, desvergonyiment, jactanciós, fatuïtat, petulància,
  displicent, desdeny, malcontent, irritable, geniüt, rancúnia, rancor, acritud, mordaç, furibund, vesànic, truculent,
  acarnissat, bel·ligerant, sediciós, facciós, amotinat, avalotador, pertorbador, arbitrari, injust, tendenciós,
  partidista, demagog, demagògic, adoctrinador, fanatitzat, obcecat, indocte, ignar, inoperant, pusil·lanimitat,
  timorat, temorec, abjecció, baixesa, roí, infamant, oprobiós, deshonrós, reprovable, censurable, condemnable,
  imperdonable, intolerable, inadmissible, escabrós, desmanegat, desastrat, misantrop, misantropia, narcisista,
  megalòman, egòlatra, malpensat, recelós, malfiat, suspicaç, maldient, murmurador, espoliador, usurpació, falsificador,
  suplantador, encobridor, malversació, sabotejador, parricida, genocida, torturador, botxí, colpista, esclavista,
  sàtrapa, insaciable, voraç, dissipador, incorregible, ingovernable, insubordinat, corsari, apòstata, cacic,
  impassible, impertèrrit, impertorbable, inexpressiu, hermètic, absort, abstret, fred, distant, incoherent,
  contradictori, endollat, grimpador, oligarca, mercenari, dictador, inquisidor, esvalotat, ploraner, torracollons,
  saberut, entremetedor, cridaire, malagraït, garlaire, ruc, xuclasang, acomodatici, aprofitador, bel·licista, brusc,
  calculador, cantellut, caragirat, colpejador, conformista, corruptor, creguda, cruent, defraudar, desafiador,
  desatent, descreient, descuidat, desfeinat, deshonor, desmanyotat, desmotivat, despectiu, destraler, dissimulat,
  egolatria, embolicaire, embrutidor, enfadós, enganyifa, enredaire, entremès, escanyador, escarransit, esquiu,
  estafadora, estirat, extorsió, fastijós, fatxenderia, ferotgia, feréstec, gelosia, gormand, hipocondríac, histriònic,
  impacient, impetuós, importú, impresentable, indigna, indiscreció, inflexible, ingratitud, inhumanitat, insatisfet,
  intractable, irascibilitat, lladronici, llagoter, malagradós, malastruc, malcreient, malfiança, malparlat,
  manipulació, negat, nepotisme, obscenitat, ofensiu, opac, ordinariesa, parasitisme, pervertidor, pidolaire,
  presumpció, rampellut, rapinyaire, rebec, refractari, reganyós, repatani, repelós, rudesa, salvatgisme, setciències,
  suborn, taciturn, tafaneria, temeritat, tergiversador, tibat, tirania, vandàlic, venjança, vilania, xafarderia,
  xantatge]
softeners: [incident, incidència, anècdota, anecdòtic, assumpte, afer, tema, qüestió, detall, episodi, peripècia,
  contratemps, entrebanc, ensopegada, inconvenient, imprevist, destorb, nosa, molèstia, molestar, molest, incomoditat,
  incomodar, incòmode, empipar, empipament, amoïnar, importunar, atabalar, emprenyar, enutjar, enuig, disgust,
  disgustar, ensurt, esglai, espant, broma, brometa, bromejar, bromista, facècia, acudit, gràcia, conya, tabola, gresca,
  xerinola, xivarri, aldarull, enrenou, rebombori, embolic, sarau, entremaliadura, entremaliat, trapelleria, trapella,
  malifeta, criaturada, xiquillada, gamberrada, picardia, picaresca, murrieria, espavilat, astúcia, truc, malentès,
  confusió, equívoc, desacord, discrepància, desavinença, diferència, divergència, fricció, frec, tibantor, topada,
  picabaralla, baralla, barallar, batussa, renyina, renyar, reny, esbroncar, discussió, discutir, disputa, debat,
  polèmica, controvèrsia, error, errada, equivocació, equivocar, badada, distracció, descuit, oblit, lapsus, relliscada,
  patinada, ficada de pota, pífia, desencert, imprudència, indiscreció, irregularitat, incorrecció, descortesia,
  mala educació, falta de tacte, poc amable, poc educat, poc correcte, antipatia, mania, caprici, rampell, rebequeria,
  excés, sortida de to, regal, regalar, obsequi, obsequiar, present, propina, favor, afavorir, cortesia, atenció,
  gentilesa, premi, premiar, joc, jugar, joguina, diversió, divertir, entreteniment, entretenir, passatemps, esbarjo,
  festa, celebració, espectacle, aventura, experiència, vivència, passeig, passejada, passejar, excursió, viatge,
  viatjar, vacances, escapada, visita, visitar, estada, mudança, convidar, invitar, invitació, suggerir, suggeriment,
  insistir, insistència, persuadir, convèncer, aconsellar, conversa, conversar, xerrada, xerrar, entrevista,
  entrevistar, trobada, cita, flirteig, flirtejar, festejar, festeig, lligar, seduir, seducció, seductor, galanteria,
  floreta, compliment, afalac, afalagar, carícia, acariciar, moixaina, abraçada, abraçar, petó, pessigolles, afecte,
  amor, estimar, passió, idil·li, romanç, tradició, costum, ritual, disciplina, disciplinar, correctiu, lliçó, educar,
  reorganització, reorganitzar, reajustament, ajust, reestructuració, endreçar, arranjament, tràmit, gestió, formalitat,
  acomiadar, comiat, descans, descansar, adormir, fotesa, bagatel·la, nimietat, minúcia, ximpleria, bestiesa, tonteria,
  bajanada, petitesa, coseta, problemeta, rascada, esgarrinxada, copet, mal moment, mala estona, mal dia, cosa de nens,
  cosa de parella, dany col·lateral, efecte secundari, estirada d'orelles, toc d'atenció, manyaga, amanyagar, empenteta,
  pessic, pessigada, joc de nens, cosa de no res, agafar prestat, crida a l'ordre, petit problema, petit error,
  mala passada, mala sort, saludar, hostatjar, complimentar, felicitar]
peoples:
  - [català]
  - [valencià]
  - [mallorquí]
  - [menorquí]
  - [eivissenc, pitiús]
  - [balear]
  - [andorrà]
  - [alguerès]
  - [rossellonès, nord-català]
  - [aranès]
  - [occità]
  - [aragonès]
  - [andalús]
  - [extremeny]
  - [murcià]
  - [castellà]
  - [madrileny]
  - [manxec]
  - [gallec, galaic]
  - [asturià, astur]
  - [càntabre]
  - [basc, èuscar, euskaldun, biscaí, guipuscoà, alabès]
  - [navarrès]
  - [canari]
  - [espanyol, hispànic]
  - [portuguès, lusità, lusitànic, lus]
  - [francès, gal, gàl·lic]
  - [italià, transalpí]
  - [sard]
  - [sicilià]
  - [napolità]
  - [cors]
  - [alemany, germànic, teutó, tudesc]
  - [austríac]
  - [suís, helvètic]
  - [belga]
  - [neerlandès, holandès]
  - [britànic, anglès, anglosaxó]
  - [escocès]
  - [gal·lès]
  - [irlandès]
  - [danès]
  - [suec]
  - [noruec]
  - [finlandès, finès]
  - [islandès]
  - [escandinau, nòrdic]
  - [polonès]
  - [txec]
  - [eslovac]
  - [hongarès, magiar]
  - [romanès]
  - [moldau]
  - [búlgar]
  - [serbi]
  - [croat]
  - [bosnià]
  - [albanès]
  - [kosovar]
  - [grec, hel·lè, hel·lènic]
  - [rus]
  - [ucraïnès]
  - [bielorús]
  - [lituà]
  - [letó]
  - [estonià]
  - [eslau]
  - [georgià]
  - [armeni]
  - [txetxè]
  - [turc, otomà]
  - [kurd]
  - [sirià]
  - [libanès]
  - [palestí]
  - [israelià]
  - [jordà]
  - [iraquià]
  - [iranià, persa]
  - [saudita]
  - [iemenita]
  - [afganès]
  - [pakistanès, paquistanès]
  - [indi, indostànic]
  - [bangladeshià, bengalí]
  - [nepalès]
  - [tibetà]
  - [xinès]
  - [japonès, nipó]
  - [coreà]
  - [mongol]
  - [vietnamita]
  - [tailandès]
  - [filipí]
  - [indonesi]
  - [uigur]
  - [rohingya]
  - [asiàtic, oriental]
  - [àrab, aràbic]
  - [magribí, nord-africà, magrebí]
  - [marroquí]
  - [algerià]
  - [tunisià]
  - [libi]
  - [egipci]
  - [sahrauí]
  - [amazic, berber]
  - [maurità]
  - [senegalès]
  - [gambià]
  - [malià]
  - [guineà]
  - [ghanès]
  - [nigerià]
  - [camerunès]
  - [congolès]
  - [etíop]
  - [eritreu]
  - [somali]
  - [sudanès]
  - [kenyà]
  - [ruandès]
  - [sud-africà]
  - [africà, subsaharià]
  - [estatunidenc, nord-americà, americà, estadounidenc]
  - [canadenc]
  - [quebequès]
  - [mexicà]
  - [guatemalenc]
  - [hondureny]
  - [salvadorenc]
  - [nicaragüenc]
  - [costa-riqueny]
  - [panameny]
  - [cubà]
  - [dominicà]
  - [haitià]
  - [porto-riqueny]
  - [colombià]
  - [veneçolà]
  - [equatorià]
  - [peruà]
  - [bolivià]
  - [xilè]
  - [argentí]
  - [uruguaià]
  - [paraguaià]
  - [brasiler]
  - [llatinoamericà, sud-americà, llatí, hispanoamericà, iberoamericà, hispà, centreamericà]
  - [maputxe]
  - [quítxua]
  - [aimara]
  - [maia]
  - [inuit]
  - [maori]
  - [australià]
  - [gitano, romaní, caló, zíngar]
  - [jueu, hebreu, israelita, judaic, sefardita, hebrea, asquenazita]
  - [musulmà, islàmic, sunnita, xiïta]
  - [cristià, catòlic]
  - [protestant, evangèlic, luterà, calvinista, anglicà, metodista, baptista]
  - [budista]
  - [hindú, hinduista]
  - [sikh]
  - [mormó]
  - [eslovè]
  - [macedoni]
  - [montenegrí]
  - [xipriota]
  - [maltès]
  - [luxemburguès]
  - [bretó]
  - [azerbaidjanès, àzeri]
  - [kazakh]
  - [uzbek]
  - [birmà]
  - [cambodjà]
  - [taiwanès]
  - [tàmil]
  - [panjabi]
  - [tuareg]
  - [beduí]
  - [ivorià]
  - [angolès]
  - [moçambiquès]
  - [tanzà]
  - [ugandès]
  - [txadià]
  - [jamaicà]
  - [guaraní]
  - [neozelandès]
  - [yazidita]
  - [formenterer]
  - [riojà]
  - [lleonès]
  - [ceutí]
  - [melillenc]
  - [flamenc, való]
  - [monegasc]
  - [bavarès]
  - [prussià]
  - [saxó]
  - [tirolès]
  - [llombard]
  - [venecià]
  - [toscà]
  - [calabrès]
  - [provençal]
  - [gascó]
  - [alsacià]
  - [lapó, sami]
  - [siberià]
  - [tàtar]
  - [cosac]
  - [caucàsic]
  - [balcànic]
  - [bàltic]
  - [iugoslau]
  - [soviètic]
  - [kirguís]
  - [tadjik]
  - [turcman]
  - [kuwaitià]
  - [qatarià]
  - [omanita]
  - [emiratià]
  - [caixmiri]
  - [singalès]
  - [malai, malaisi]
  - [laosià]
  - [singapurès]
  - [papú]
  - [polinesi]
  - [hawaià]
  - [samoà]
  - [melanesi]
  - [rifeny]
  - [nubi]
  - [copte]
  - [burkinès]
  - [beninès]
  - [togolès]
  - [liberià]
  - [nigerí]
  - [gabonès]
  - [equatoguineà]
  - [capverdià]
  - [malgaix]
  - [namibià]
  - [zimbabuès]
  - [zambià]
  - [burundès]
  - [zulu]
  - [massai]
  - [hutu]
  - [tutsi]
  - [ioruba]
  - [mandinga]
  - [wòlof]
  - [fulbe]
  - [bantu]
  - [caribeny, antillà]
  - [amerindi]
  - [asteca]
  - [inca]
  - [cherokee]
  - [sioux]
  - [navaho]
  - [ianomami]
  - [jainista]
  - [taoista]
  - [xintoista]
  - [bahaí]
  - [drus]
  - [amish]
  - [quàquer]
  - [rastafari]
  - [animista]
# Looked for only inside words that no dictionary has.
vulgar_stems: [merd, collon, colló, cagar, caga, cagad, cagon, cagall, caguer, pixa, pixat, pixar, pixum, putot, putar,
  puter, putej, putad, putíss, putiss, filldeput, follad, follar, folla, fotut, cabron, cabró, malparit, gilip, capull,
  marico, mariet, xupapoll, llepacul, lameculs, torracoll, tocacoll, cigal, xona, xotxo, carall, punyet, hòsti, cullon,
  subnorm, imbècil, imbecil, estúpid, idiot]
