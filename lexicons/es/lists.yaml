# Nouns that name a person or a group of people.
people: [abacero, abad, abadesa, abanderado, abaniquero, abarquero, abarrotero, abastecedor, abogacía, abogado,
  abolicionista, abonado, aborigen, absolutista, abstencionista, abuela, abuelastro, abuelito, abuelo, abusador,
  academicista, académico, accionante, accionariado, accionista, acemilero, acequiero, acólito, acomodador, acomodadora,
  acompañanta, acompañante, acopiador, acordeonista, acosador, acreditado, acreedor, acróbata, activista, actor, actriz,
  actuante, actuario, acuarelista, acuicultor, acusado, adalid, adepto, adicto, adiestrador, adivino, adjudicador,
  adjudicatario, administrado, administrador, administrativo, admirador, adobero, adolescente, adoptante, adquirente,
  adquiriente, adquisidor, adulto, adulto mayor, adventista, adversario, aeromozo, aeronauta, afectado, afianzado,
  afición, aficionado, afiliado, afinador, africanista, afroamericano, afrodescendiente, agente, agente de policía,
  agnóstico, agrarista, agraviado, agredido, agresor, agricultor, agrimensor, agroempresario, agrónomo, aguacil,
  aguador, aguardentero, agustino, ahijado, ahorrador, ahorrista, aislacionista, ajedrecista, alabardero, albacea,
  albardero, albañil, albéitar, alcabalero, alcaide, alcalde, alcaldesa, alcaller, alcohólico, aldeano, alergólogo,
  alfabetizador, alfarero, alfayate, alférez, alfombrista, algebrista, alguacil, alguacilillo, alguien, aliado,
  aliancista, alimentante, alimentista, alistado, alistador, aljibero, allegado, almacenero, almacenista, almadiero,
  almadrabero, almadreñero, almazarero, almirante, almotacén, almuédano, alpargatero, alpinista, alquilador, alquimista,
  alto cargo, alumnado, alumno, ama de casa, amaestrador, amante, amanuense, amazona, americanista, amigo, amnistiado,
  amo, amolador, amputado, anacoreta, analfabeto, analista, anarquista, anatomista, ancestro, anciano, andalucista,
  andarín, andrólogo, anestesista, anfitrión, angloparlante, animador, anotador, antagonista, antecesor, antepasado,
  anticomunista, anticuario, antifascista, antimilitarista, antropólogo, anunciante, apadrinado, aparcero, aparejador,
  apátrida, apelante, aperturista, apicultor, aplicante, apoderado, apologista, apostador, apostante, apóstata, apóstol,
  aprendiz, aprendiza, apuntador, arabista, árbitro, arcabucero, arcediano, archidiácono, archiduque, archiduquesa,
  archimandrita, archivero, archivista, arcipreste, argonauta, aristocracia, aristócrata, arpista, arponero, arqueólogo,
  arquero, arquitecto, arrendador, arrendatario, arrestado, arriero, arrocero, artesanado, artesano, articulista,
  artífice, artillero, artista, arzobispo, asalariado, asaltante, asamblea, asambleísta, ascendiente, ascensorista,
  asceta, asegurado, asegurador, aserrador, asesino, asesor, asesorado, asilado, asiriólogo, asistenta, asistente,
  asistente social, asmático, asociado, aspirante, astrobiólogo, astrofísico, astrólogo, astronauta, astrónomo,
  atabalero, atacante, ateo, atleta, atracador, audiencia, audiólogo, auditor, auriga, auspiciador, auspiciante,
  autista, autóctono, autodidacta, autoempleado, autoestopista, automovilista, autonomista, autor, auxiliador, auxiliar,
  auxiliar de enfermería, avalista, aventurero, aviador, avicultor, aya, ayatolá, ayo, ayudante, azafata, azafato,
  azafranero, azogador, azulejero, bachiller, bachillera, bacteriólogo, bailador, bailaor, bailarín, bajista, bajonista,
  balancero, ballestero, baloncestista, balonmanista, balsero, banastero, banderillero, bandido, bandolero,
  bandoneonista, bandurrista, banquero, baptista, baquiano, barbero, bardo, barista, barítono, barman, barnizador,
  barón, baronesa, baronet, barquero, barquillero, barrendero, barrenero, barrilero, batallón, batanero, bateador,
  batelero, baterista, batihoja, bautista, bañista, bebé, bebedor, becado, becario, bedel, benedictino, benefactor,
  beneficiario, benjamín, bibliófilo, bibliógrafo, bibliotecario, bibliotecólogo, bicampeón, bienhechor, bioanalista,
  bioestadístico, biofísico, biógrafo, biólogo, biotecnólogo, bisabuelo, bisexual, bisnieto, biznieto, bloguero,
  bodeguero, bolerista, boletero, bolichero, bombero, bonapartista, bonetero, bordador, botero, boticario, botillero,
  boxeador, boyero, bracero, brequero, brigada, brigadier, broker, bróker, bromista, broncista, bruñidor, bucanero,
  buceador, budista, bufón, buhonero, burgomaestre, burgués, burguesía, burócrata, buzo, cabalgador, cabalista,
  caballerizo, caballero, caballista, cabañero, cabecilla, cabestrero, cabeza de familia, cabildante, cabildero,
  cabrerizo, cabrero, cacharrero, cacique, cadete, cadí, caficultor, cajero, cajista, calafate, calafateador, calcetero,
  calculista, calderero, calesero, califa, calígrafo, callista, calvinista, camarada, camarero, camarista, camarlengo,
  camarógrafo, cambista, camillero, caminante, caminero, camionero, campanero, campeón, campesinado, campesino,
  campista, canciller, candidato, canillita, canónigo, canonista, cantante, cantaor, cantautor, canterano, cantero,
  cantinero, cantor, capachero, capataz, capellán, capitán, caporal, captor, carabinero, carcelero, cardador,
  cardiólogo, cargo público, caricaturista, carlista, carmelita, carnicero, carpintero, carrero, carretero,
  carretillero, carrocero, cartelista, carterista, cartero, cartógrafo, cartomántico, cartonero, cartujo, casero,
  castañero, catador, catalanista, catalanohablante, catecúmeno, catedrático, catequista, católico, caudillo,
  causahabiente, cautivo, cavador, cazador, cazarrecompensas, cazatalentos, cañicero, cedacero, cedente, celador,
  celebrante, celebridad, celíaco, cenobita, censista, censor, centinela, centralista, centrocampista, ceramista,
  cerero, cerrajero, cervantista, cesionario, cestero, cetrero, chacarero, chamaco, chamán, chamaquito, chamarilero,
  chambelán, chamo, changador, chantajista, chantre, chaperón, chapista, charanguista, charcutero, chatarrero, chaval,
  chavalín, chavalo, chavo, chef, chica, chico, chicuelo, chiquilín, chiquillo, chiquitín, chirimitero, chofer, chófer,
  chozno, churrero, ciberdelincuente, cibernauta, cicerone, ciclista, ciego, científico, cigarrero, cimbalero,
  cincelador, cincuentañero, cineasta, cinéfilo, cirujano, citólogo, ciudadanía, ciudadano, civilista, clan,
  clarinetista, clarisa, clavecinista, clérigo, clero, clienta, cliente, clientela, climatólogo, coach, coacusado,
  coadjutor, coarrendatario, coasegurado, coautor, cobrador, cochero, cocinero, codemandado, codemandante, codeudor,
  codicólogo, codirector, coeditor, coetáneo, cofiador, cofirmante, cofrade, cofradía, cofundador, coguionista,
  cohabitante, coheredero, coinquilino, coinvestigador, colaborador, colchonero, coleccionista, colectivista, colectivo,
  colega, colegiado, colegial, colegiala, colíder, colista, colitigante, colmenero, colombófilo, colonizador, colono,
  columnista, comadre, comadrón, comadrona, comandante, comanditario, combatiente, comediante, comediógrafo, comendador,
  comensal, comentador, comentarista, comerciante, comisario, comisionado, comisionista, comité, comitente, comitiva,
  comodante, comodatario, comodoro, compadre, compareciente, compatriota, compañero, compañero de piso,
  compañero de trabajo, competidor, compilador, cómplice, componedor, compositor, comprador, compromisario, comunero,
  comunicador, comunicante, comunidad, comunista, concedente, concejal, concejala, concepcionista, concertino,
  concertista, conciudadano, cónclave, concubina, concubino, concurrencia, concursado, concursante, concuñado, concuño,
  conde, condenado, condesa, condestable, condiscípulo, condómino, condonante, conductor, condueño, conferenciante,
  conferencista, confesor, confidente, confitero, congénere, congregación, congregante, congresista, conjuez,
  connacional, conocedor, conquistador, consanguíneo, consejero, consejo de administración, conserje, consignador,
  consignatario, consocio, consorte, constructor, consuegro, cónsul, consultante, consultor, consumidor, contable,
  contendiente, contertulio, continuador, contorsionista, contraalmirante, contrabajista, contrabandista,
  contralmirante, contralor, contralto, contramaestre, contratante, contratista, contrayente, contribuyente,
  contrincante, convaleciente, convecino, converso, convicto, convidado, conviviente, cónyuge, cooperador, cooperante,
  cooperativista, coordinador, coorganizador, copartícipe, copartidario, copatrocinador, copiloto, copista,
  copresidente, copríncipe, coproductor, copropietario, coprotagonista, coracero, corchero, cordelero, cordobanero,
  cordonero, coreógrafo, corista, cornetista, coronel, corredor, corregidor, correligionario, corresponsal, corsario,
  corsetero, cortesano, cosechero, cosmetólogo, cosmógrafo, cosmólogo, cosmonauta, costalero, costurero, coterráneo,
  cotitular, cotizante, cotutor, creador, creyente, criado, criador, criminal, criminólogo, crío, cristalero,
  cristalógrafo, cristiano, cronista, cronometrador, crupier, cuadragenario, cuadrilla, cuadrillero, cuarentañero,
  cuarteto, cuatrillizo, cuatrista, cubero, cuchillero, cuentacorrentista, cuentacuentos, cuentadante, cuentahabiente,
  cuentapropista, cuentero, cuidacoches, cuidador, cuidador principal, cultivador, cunicultor, cupletista, cura, curaca,
  curador, curandero, currante, curtidor, cuñada, cuñado, dama, damasquinador, damisela, damnificado, danzante,
  danzarín, deán, debutante, decano, decatleta, declarante, decorador, defensor, defraudador, delegado, delincuente,
  delineante, demandado, demandante, demógrafo, demostrador, dentista, denunciado, denunciante, dependienta,
  dependiente, deponente, deportado, deportista, depositante, depositario, derechista, derechohabiente, dermatólogo,
  desahuciado, desarrollador, desbravador, descargador, descendencia, descendiente, descubridor, desempleado, desertor,
  deshollinador, despachante, despensero, desplazado, destilador, destinatario, desvalido, detective, detenido,
  determinista, detractor, deudo, deudor, devoto, diabético, diaconisa, diácono, dialectólogo, dibujante, dictador,
  dietista, difunto, dignatario, dinamitero, dinamizador, dinastía, diplomado, diplomático, diputado, directivo,
  director, dirigencia, dirigente, discapacitado, discente, discípulo, disertador, disertante, diseñador, disidente,
  disyóquey, divorciado, divulgador, doblador, docente, doctor, doctorando, doctorante, documentalista, doliente,
  domador, dómine, dominico, don, donador, donante, donatario, doncel, doncella, doula, doña, dramaturgo, drogadicto,
  drogodependiente, druida, dualista, duelista, dueño, dulzainero, duque, duquesa, ebanista, ecologista, ecólogo,
  economista, ecónomo, edafólogo, edecán, edil, edila, editor, editorialista, educacionista, educador, educando,
  egiptólogo, egresado, ejecutante, ejecutor, ejército, ejidatario, él, elector, electorado, electricista,
  electromecánico, elenco, élite, ella, ellas, ellos, embajador, embalador, embalsamador, embarazada, embriólogo,
  emigrante, emir, emisario, empacador, empadronado, empapelador, empedrador, emperador, emperatriz, empirista,
  empleada de hogar, empleado, empleado público, empleador, emprendedor, empresariado, empresario, enajenante,
  enamorado, encajero, encalador, encarcelado, encargado, encausado, enciclopedista, encofrador, encomendero,
  encuadernador, encuestado, encuestador, endocrinólogo, endodoncista, endosante, endosatario, enemigo, enfermero,
  enfermo, engarzador, engastador, enlosador, enmarcador, enólogo, ensamblador, ensayador, ensayista, enseñante,
  entallador, enterrador, entomólogo, entrenador, entrevistado, entrevistador, envasador, epidemiólogo, epigrafista,
  epiléptico, episcopado, equilibrista, eremita, ermitaño, erudito, escalador, escanciador, escaparatista, escayolista,
  escenógrafo, esclavo, escolar, escolarizado, escolta, escriba, escribano, escribiente, escritor, escuadrón, escudero,
  escultor, esgrimidor, esgrimista, esmaltador, espadachín, espadero, espartero, especialista, espectador, espeleólogo,
  espía, espigador, espiritista, espiritualista, esposa, esposo, esquiador, esquilador, esquizofrénico, estadista,
  estafador, estampador, estanciero, estanquero, estañador, estenógrafo, esterero, esteta, esteticista, estibador,
  estilista, estirpe, estomatólogo, estrangulador, estratega, estucador, estudiantado, estudiante, estuquista, etnia,
  etnógrafo, etnólogo, etnomusicólogo, etólogo, eurodiputado, europarlamentario, evacuado, evaluador, evangélico,
  evangelista, evangelizador, evasor, evolucionista, exalcalde, exalcaldesa, exaliado, exalumno, examinador, examinando,
  exasesor, excanciller, excandidato, excapitán, excarcelado, excavador, excombatiente, excompañero, exconcejal,
  exconsejero, excónyuge, excoronel, excursionista, excuñado, exdeportista, exdiputado, exdirectivo, exdirector,
  exdirigente, exembajador, exempleado, exempresario, exentrenador, exesposo, exfiscal, exfumador, exfuncionario,
  exfutbolista, exgeneral, exgerente, exgobernador, exguerrillero, exiliado, exinquilino, exintendente, exjefe, exjuez,
  exjugador, exlíder, exmandatario, exmarido, exmiembro, exmilitar, exministro, exmujer, exnovio, exobispo, exorcista,
  expareja, exparlamentario, expatriado, expedicionario, expedidor, expedientado, expendedor, experto, explorador,
  expolicía, exportador, expositor, expresidente, exprofesor, expropietario, exrecluso, exrector, exrehén, exsacerdote,
  exsecretario, exsenador, exsocio, exsoldado, exsuegro, extesorero, extorsionador, extrabajador, extranjero,
  exvicepresidente, fabricante, fabulista, facilitador, facultativo, fagotista, fallecido, falsificador, familia,
  familiar, fanaticada, faquir, faraón, farero, farmacéutico, farmacólogo, fedatario, federalista, feligrés, feligresía,
  fémina, feminicida, feminista, feriante, ferrallista, ferretero, fiador, fideero, fideicomisario, fideicomitente,
  figurante, figurinista, filántropo, filatelista, filólogo, filósofo, finado, finalista, financiador, financista,
  firmante, fiscal, fiscalizador, fisiatra, fisiólogo, fisioterapeuta, fitopatólogo, flautista, fletador, floricultor,
  florista, fogonero, folclorista, fondista, fonetista, foniatra, fonoaudiólogo, fontanero, forastero, forense,
  forjador, formador, formalista, forofo, fotógrafo, fotomodelo, fotoperiodista, fraile, franciscano, francotirador,
  fresador, frutero, fuerza laboral, fuerzas armadas, fuerzas de seguridad, fugitivo, fulano, fumador, fumigador,
  funambulista, funcionariado, funcionario, fundador, fundidor, furriel, futbolista, futurólogo, gaitero, galeno,
  galerista, galvanizador, gamer, ganadero, ganador, ganchillero, garante, garrochero, garrochista, gásfiter, gasfitero,
  gasista, gasolinero, gastrónomo, gaucho, gaviero, gavillero, gay, geisha, gemelo, gemólogo, gendarme, gendarmería,
  genealogista, genetista, genocida, gente, gentes, gentilhombre, gentío, geodesta, geofísico, geógrafo, geólogo,
  geómetra, gerente, geriatra, gerifalte, gerontólogo, gestante, gestor, gimnasta, ginecólogo, gitano, glaciólogo,
  gladiador, gobernador, gobernanta, gobernante, goleador, golero, golfista, gondolero, graderío, graduado, graduando,
  grafitero, grafólogo, gramático, granadero, granjero, gremio, grumete, guadamecilero, guadañero, guarda,
  guardabarrera, guardabosque, guardabosques, guardacoches, guardacostas, guardaespaldas, guardagujas, guardameta,
  guardaparque, guardavía, guardavidas, guardia, guardia civil, guardiamarina, guardián, guarnicionero, guerrero,
  guerrilla, guerrillero, guía turístico, guionista, guitarrero, guitarrista, gurí, gurisa, gurú, habitante, hablante,
  hacendado, hachero, hacker, halterófilo, hebraísta, hechicero, heladero, helenista, hematólogo, hemipléjico,
  hepatólogo, heraldista, heraldo, herbolario, herborista, heredero, hereje, herido, hermana, hermanastro, hermandad,
  hermanito, hermano, héroe, heroína, herpetólogo, herrador, herrero, heterosexual, hidalgo, hidrógrafo, hidrólogo,
  higienista, hija, hijastro, hijito, hijo, hilador, hilandero, hincha, hinchada, hinduista, hipnotista, hipnotizador,
  hipotecante, hispanista, hispanohablante, histólogo, historiador, historicista, hojalatero, hombre,
  hombre de negocios, homeópata, homicida, homólogo, homosexual, horchatero, hortelano, horticultor, hospedero,
  hospitalizado, hostelero, hotelero, huaso, huelguista, huérfano, huertano, huésped, humanidad, humano, humorista,
  húsar, ictiólogo, ideólogo, ídolo, ilusionista, ilustrador, imaginero, imán, imitador, importador, impostor, impresor,
  impúber, impugnante, impulsor, imputado, incapacitado, inconformista, inculpado, independentista, indiciado, indígena,
  indigenista, indigente, individuo, indultado, industrialista, infancia, infanta, infante, infectólogo, influencer,
  informador, informante, infractor, ingeniero, injertador, inmigrante, inmunólogo, inquilino, inspector, instalador,
  instigador, institutriz, instructor, instrumentista, insurgente, integrante, intelectual, intendente, interfecto,
  interiorista, interlocutor, intermediario, internacionalista, internauta, internista, intérprete, interrogador,
  intersexual, interventor, interviniente, invasor, inventor, inversionista, inversor, investigado, investigador,
  invidente, invitado, islamólogo, isleño, izquierdista, jabonero, jalifa, jansenista, jardinero, jefa, jefe,
  jefe de estado, jefe de estudios, jefe de familia, jeque, jequesa, jerarca, jesuita, jinete, jockey, jornalero, joven,
  jovencito, joyero, jubilado, judicatura, judío, judoka, juez, jueza, jugador, juglar, junta directiva, jurado,
  jurisconsulto, jurista, juventud, juzgador, karateca, kiosquero, laborista, labrador, labrante, labriego, laburante,
  lacayo, lacero, lactante, ladrón, lagarero, laicista, lampista, lancero, lanchero, laringólogo, latifundista,
  latinista, laudero, laudista, lavacoches, lavandero, lazarillo, lañador, lechero, lector, legalista, legatario,
  legionario, legislador, legista, legitimista, lencero, lesbiana, lesionado, letrado, lexicógrafo, lexicólogo, leñador,
  libertador, liberto, librepensador, librero, libretista, licenciado, licitador, licitante, licorista, líder, lideresa,
  limnólogo, limpiabotas, limpiador, lingüista, linotipista, liquidador, literato, litigante, litógrafo, locador,
  locatario, locutor, logopeda, lonjista, lord, loriguero, lotero, luchador, ludópata, lugareño, lugarteniente,
  lustrador, luthier, lutier, macero, maderista, madrastra, madre, madre de familia, madrina, madrugador, maese,
  maestrando, maestrante, maestre, maestresala, maestro, mafioso, magistrado, magistratura, magnate, mago, maitre,
  malabarista, malacólogo, malhechor, maltratador, malversador, mamá, mami, mamita, mampostero, mánager, mancebo,
  mandamás, mandante, mandatario, mandolinista, manicuro, manifestante, mano de obra, maquetador, maquetista,
  maquillador, maquinista, maratoniano, maratonista, marchador, marchante, marido, marimbero, marinería, marinero,
  marino, mariscador, mariscal, marista, marmolista, marqués, marquesa, marroquinero, mártir, marxista, masajista,
  masón, mastólogo, matarife, matriarca, matricero, matrona, mayor de edad, mayoral, mayordomo, mayorista, maître,
  mecánico, mecanógrafo, mecenas, medallista, mediador, mediapunta, médico, médico de familia, mediero, medievalista,
  medio hermano, mediocampista, mediocentro, médium, mellizo, melómano, membresía, mendicante, mendigo, menesteroso,
  menestral, mengano, menor, menor de edad, mensajero, mentor, mercader, mercadólogo, mercantilista, mercenario,
  mercero, meretriz, mesero, mesías, mesonero, meteorólogo, metodista, mezzosoprano, micólogo, microbiólogo,
  microemprendedor, microempresario, miembro, migrante, milenial, milicia, miliciano, militancia, militante, militar,
  millonario, milpero, mimbrero, mineralogista, minero, miniaturista, minifundista, ministril, ministro, minoría,
  minorista, minusválido, misionero, mitólogo, mochilero, mocito, modelista, moderador, modista, modisto, molinero,
  monaguillo, monarca, monitor, monja, monje, monologuista, monopolista, monseñor, montador, montañero, montañista,
  morador, moribundo, mormón, mosaiquista, mosén, mosquetero, motero, motociclista, motorista, mozalbete, mozo,
  mozo de almacén, mozuelo, muchacha, muchachada, muchachito, muchacho, muchedumbre, mueblista, muecín, muftí, mujer,
  mujer de negocios, mulá, mulero, multimillonario, multitud, muralista, museólogo, músico, musicólogo, musicoterapeuta,
  musulmán, mutualista, mutuante, mutuario, nacionalista, nadador, nadie, narcotraficante, narrador, nasciturus, nativo,
  naturalista, naturista, naturópata, náufrago, nauta, navegante, nefrólogo, negociador, negociante, nene, nenito,
  neófito, neonato, neonatólogo, neumólogo, neurobiólogo, neurocientífico, neurocirujano, neurofisiólogo, neurólogo,
  neuropediatra, neuropsicólogo, nietastro, nietecito, nieto, niña, niñera, niñero, niño, nobleza, nodriza, nómada,
  nonagenario, normalista, nosotras, nosotros, notario, novato, novelista, novia, novicio, novillero, novio, nuera,
  numismático, nuncio, nutricionista, nutriólogo, obispo, objetor, obligado tributario, oboísta, obrerista, obrero,
  observador, obstetra, occiso, oceanógrafo, ochentañero, octogenario, oculista, ocultista, ocupante, odontólogo,
  odontopediatra, odrero, oferente, ofertante, oficiala, oficialidad, oficiante, oficinista, oftalmólogo, oidor,
  ojeador, oleicultor, oligarca, oligarquía, olivarero, olivicultor, ollero, ombudsman, oncólogo, operario, opinante,
  opinión pública, oponente, oposicionista, opositor, optómetra, optometrista, orador, ordenante, ordeñador, orfebre,
  organero, organillero, organista, organizador, orientador, orientalista, oriundo, orive, ornitólogo, orquesta,
  ortodoncista, ortopeda, ortopedista, osteópata, ostricultor, otorgante, otorrino, oyente, paciente, pacificador,
  pacifista, padrastro, padre, padre de familia, padrino, pagador, paisajista, paisanaje, paisano, paje, paladín,
  palafrenero, paleoantropólogo, paleógrafo, paleontólogo, palista, panadero, panderetero, pandilla, pandillero,
  panelista, panificador, papá, papás, papi, papirólogo, papito, paracaidista, paramédico, parapléjico, parasitólogo,
  parcelero, pareja, parentela, pariente, parlamentario, parquetista, parricida, parrillero, párroco, parroquiano,
  partera, partero, participante, partícipe, partidario, partisano, parturienta, parvulario, parvulista, párvulo,
  pasajero, pasamanero, pasante, paseador, paseante, pastelero, pastor, patinador, patojo, patólogo, patriarca,
  patricio, patriota, patrocinador, patrocinante, patrón, patronal, patronista, payador, payaso, pañero, peatón,
  pedagogo, pederasta, pediatra, pedicuro, pedófilo, peleador, peletero, pelotari, pelotero, pelotón, peluquero, penado,
  penalista, penitente, pensador, pensionado, pensionario, pensionista, pentacampeón, peón, peque, pequeñín, pequeñuelo,
  perceptor, percusionista, perdedor, peregrino, perfumero, perfumista, periodista, perito, perpetrador, persona,
  persona física, persona mayor, personaje, personal, pertiguista, pescadero, pescador, peticionante, peticionario,
  petrólogo, pianista, pibe, picador, picapedrero, pilotín, piloto, pinchadiscos, pinche de cocina, pintor, pionero,
  piragüista, pirata, pirómano, pirotécnico, piscicultor, pistolero, pizarrero, pizzero, planchador, planificador,
  plantilla, platero, plañidera, plebeyo, plenipotenciario, plomero, plumista, plusmarquista, población, poblador,
  pocero, podador, poderdante, podólogo, poeta, poetisa, polemista, policía, polista, político, politólogo, polizón,
  ponente, pontífice, pontonero, porcicultor, porquerizo, porquero, portaestandarte, portavoz, porteador, portero,
  posadero, poseedor, posgraduado, positivista, postor, postulante, potentado, preadolescente, preboste, precandidato,
  precarista, preceptor, precursor, predecesor, predicador, prefecto, pregonero, preguntador, prejubilado, prelado,
  preparador, presbítero, presentador, presidencialista, presidenta, presidente, presidiario, preso, prestador,
  prestamista, prestatario, prestidigitador, pretendiente, primatólogo, primer ministro, primera dama, primípara, primo,
  primo hermano, primogénito, princesa, príncipe, principiante, priora, prisionero, prócer, procesado, procónsul,
  proctólogo, procurador, productor, profesional, profesionista, profesor, profesorado, profeta, profetisa, prófugo,
  progenie, progenitor, programador, prohombre, prójimo, prole, proletariado, proletario, prologuista, prometido,
  promitente, promotor, propagador, propietario, proponente, proselitista, prosista, prostituta, protagonista,
  protésico, protestante, protomédico, protonotario, proveedor, proxeneta, proyeccionista, proyectista, psicoanalista,
  psicólogo, psicomotricista, psicopedagogo, psicoterapeuta, psiquiatra, púber, publicista, público, pueblo,
  puericultor, puérpera, púgil, pulidor, pupilo, purista, querellado, querellante, quien, quienes, quinceañero,
  quincuagenario, quinteto, quiosquero, quiromántico, quiromasajista, quiropráctico, rabadán, rabino, racionalista,
  racionero, radioaficionado, radioescucha, radiofonista, radiólogo, radiotécnico, radiotelegrafista, radioyente, rajá,
  rapero, rapsoda, raptor, rastrillador, realizador, reasentado, rebelde, recadero, recaudador, recepcionista,
  reciclador, recién casado, recién llegado, recién nacido, recitador, recitante, reclamante, recluso, recluta,
  reclutador, recolector, recopilador, recovero, rector, redactor, redentorista, redero, reemplazante, reformador,
  reformista, refugiado, regante, regatista, regente, regidor, regimiento, regionalista, registrador, reguetonero,
  rehabilitador, rehén, reina, rejero, rejoneador, relacionista, relativista, relator, relojero, remador, rematador,
  remero, remitente, rentero, rentista, reo, repartidor, repatriado, repentista, reponedor, reportero, repostero,
  represaliado, representante, representante legal, repujador, requirente, rescatador, rescatista, reservista,
  residente, resinero, restaurador, retador, retocador, retornado, retratista, reumatólogo, revendedor, reverendo,
  revisionista, revisor, revolucionario, rey, ribereño, ritualista, rival, rockero, romaní, romanista, ropavejero,
  roquero, rotulista, rugbista, ruletero, sabio, saboteador, sacerdote, sacerdotisa, sacristán, sacristana, salador,
  salesiano, salinero, salmista, salsero, saltador, samurái, sanador, santero, saqueador, sargento, sastra, sastre,
  saxofonista, secretario, secuaz, secuestrador, sedero, sefardí, segador, seguidor, seleccionador, sembrador,
  semejante, seminarista, semiólogo, senador, senderista, senescal, sentenciado, septuagenario, sepulturero, séquito,
  ser humano, ser querido, sereno, sericicultor, serigrafista, seropositivo, serrador, servidor público, servidumbre,
  sesentañero, setentañero, sexagenario, sexólogo, señor, señora, señorita, shogun, sicario, sicoanalista, siervo,
  signatario, sillero, silvicultor, simbolista, simpatizante, sindicado, sindicalista, sindicalizado, sindicato,
  síndico, sinólogo, sintecho, siquiatra, sirvienta, sirviente, sismólogo, soberano, sobrecargo, sobrestante,
  sobreviviente, sobrino, sobrino nieto, sochantre, socialista, sociedad, socio, sociolingüista, sociólogo, socorrista,
  soguero, solador, soldado, soldador, solicitante, solista, soltero, sombrerero, sommelier, sondista, soprano, sor,
  sordo, sordociego, sospechoso, streamer, subadministrador, subalterno, subarrendador, subarrendatario, subastador,
  subcampeón, subcomisario, subcontratista, subcoordinador, subdelegado, subdiácono, subdirector, súbdito, subencargado,
  subgerente, subgobernador, subinspector, subintendente, subjefe, submarinista, suboficial, subordinado, subprefecto,
  subprocurador, subscriptor, subsecretario, subteniente, subtesorero, sucesor, suegra, suegro, sufragista, sultán,
  sumiller, suministrador, superdotado, superhéroe, superintendente, supermodelo, supérstite, supervisor, superviviente,
  suplicante, surfista, suscriptor, susodicho, tabernero, taekwondista, tahonero, talabartero, talador, tallador,
  tallerista, tallista, tamalero, tambero, tamborero, tamborilero, tanguero, tapiador, tapicero, taquero, taquígrafo,
  taquillero, tarjetahabiente, tasador, tatarabuelo, tataranieto, tatuador, taumaturgo, taxidermista, taxista, taxónomo,
  techador, teclista, técnico, tecnócrata, tecnólogo, tejedor, tejero, telefonista, telegrafista, teleoperador,
  telespectador, teletrabajador, televidente, telonero, templario, temporero, tendero, teniente, tenista, tenor,
  teólogo, terapeuta, terrateniente, terrorista, tertuliano, tesista, tesorero, testador, testaferro, testamentario,
  testigo, tetracampeón, tetrapléjico, tetrarca, tía, timador, timbalero, timonel, tinajero, tintorero, tío, tío abuelo,
  tipo, tipógrafo, tirano, titiritero, tlapalero, tlatoani, tocaor, tocayo, tomador, tonelero, topógrafo, toquero,
  torero, tornero, torrero, torturador, toxicólogo, toxicómano, trabajador, trabajador social, trabajadora del hogar,
  tractorista, tradicionalista, traductor, traficante, traidor, tramitador, tramoyista, trampero, transeúnte,
  transexual, transformista, transgénero, transmitente, transportista, tranviario, trapecista, trasquilador, tratadista,
  tratante, traumatólogo, travesti, trefilador, treintañero, triatleta, tribu, tribuno, tricampeón, trillador, trillizo,
  tripulación, tripulante, triunfador, triunviro, trombonista, trompetista, trompista, tropa, troquelador, trotamundos,
  trovador, trovero, trujalero, tú, tubista, tuitero, tundidor, turista, tutelado, tutor, tutor legal, txistulari,
  ujier, ulema, unigénito, unionista, universitario, urbanista, urólogo, usted, ustedes, usuario, usufructuario,
  utilero, vacacionista, vagabundo, valedor, valí, vallista, valuador, vaquerizo, vaquero, vareador, varón, vasallo,
  vástago, vate, vecindario, vecino, vedete, vedette, veedor, vegano, vegetariano, veinteañero, velocista, vencedor,
  vendedor, vendimiador, ventero, ventrílocuo, veraneante, verdugo, verdulero, versolari, vestuarista, veterano,
  veterinario, vexilólogo, viajante, viajero, viandante, vicario, vicealcalde, vicealmirante, vicecanciller,
  vicecomodoro, vicecónsul, vicedecano, vicedirector, vicefiscal, vicegobernador, viceministro, viceportavoz,
  vicepresidente, viceprimer ministro, vicerrector, vicesecretario, víctima, victimario, vidente, videógrafo, vidriero,
  viejo, vigía, vigilante, vihuelista, villano, vinatero, vinicultor, violador, violero, violinista, violista,
  violoncelista, violonchelista, virólogo, virreina, virrey, visitador, visitante, vitalista, viticultor, viuda, viudo,
  vizconde, vizcondesa, viñador, viñatero, vocalista, voceador, vocero, voleibolista, voluntariado, voluntario, vos,
  vosotras, vosotros, votante, vulcanizador, vulcanólogo, vulgo, waterpolista, windsurfista, xilofonista, xilógrafo,
  yegüero, yerno, yesero, yo, yogui, youtuber, yudoca, yuntero, zafrero, zagal, zaguero, zahorí, zampoñero, zapador,
  zapatero, zar, zarina, zoólogo, zootecnista, zuequero, zurcidor]

# Neutral or kind words that may stand for a word for people, but also name things or are mainly adjectives.
said_of_people: [abandonado, absorto, abstemio, absuelto, abusado, academia, acaudalado, accidentado, aceitunero,
  aceptado, acogido, acomodado, acompañado, acosado, activo, actual, acusación, acusador, adelantado, adherente,
  adinerado, adjunto, administración, admirado, admitido, adolescencia, adoptado, adoptivo, adorador, adscrito,
  aduanero, adverso, afable, afamado, afectuoso, afín, afincado, afluencia, aforado, afortunado, africano, agasajado,
  agencia, ágil, aglomeración, agradable, agradecido, agrario, agremiado, agrícola, agropecuario, agrupación, agrupado,
  agudo, ahogado, aislado, ajustador, albergado, alcaldía, alcista, aldea, alegre, alérgico, alero, alertado, alevín,
  alfabetizado, algodonero, alguno, algunos, alianza, aliviado, alma, alojado, alto, altruista, aludido, alumbrador,
  ama, amable, amado, amateur, amazónico, ambiente, ambos, ambulante, amenazado, americano, amigable, amistad, amistoso,
  amor, amotinado, amparado, analizado, ancestral, ancianidad, andante, andino, ángel, anglo, animado, animoso, anónimo,
  anotado, anterior, antiguo, antirracista, antiterrorista, apacible, apasionado, apenado, aplicado, aplomado,
  aportante, apostólico, apoyado, apoyo, apreciado, apresado, aprobado, apto, apuesto, apuntado, aquejado, arenero,
  aristocrático, armada, armado, armador, armero, arraigado, artesanal, artillería, as, asaltado, ascendencia,
  aseguradora, asentado, asentador, asertivo, asesinado, asiático, asiduo, asintomático, asistencia, asistido,
  asociación, asombrado, astro, asustado, atacado, atendido, ateniense, atento, atildado, atlético, atractivo, atrapado,
  atrevido, atropellado, audaz, auditorio, ausente, austero, autodidacto, autonómico, autónomo, autoridad, autorizado,
  autosuficiente, auxiliado, auxilio, avalado, avanzado, avecindado, aventajado, avezado, aviación, avisado, avispado,
  ayuda, ayudado, ayuntamiento, azucarero, bacaladero, bajo, ballenero, banca, bancario, banco, banda, bando, banquillo,
  barcelonés, barrio, base, bastonero, bautizado, bello, beneficiado, benévolo, berlinés, bienintencionado, bienvenido,
  bilbaíno, bilingüe, biológico, bioquímico, bipartidista, bisoño, bloque, bogotano, bonaerense, bondadoso, bonito,
  bonzo, botánico, botija, botonero, brazo, brillante, brioso, bueno, bufete, buscado, buscador, cabal, caballería,
  caballeroso, cabeza, cabeza visible, cabildo, cabo, cada uno, cadena, cadena de mando, cafetalero, cafetero, caído,
  calero, calificado, calificador, callado, calmado, cámara, camaronero, campechano, cancerbero, candoroso, canoso,
  cansado, cantera, cantidad, cantón, capa, capacitado, capaz, capitalino, capturado, capuchino, cara, caraqueño,
  caravana, carbonero, cardenal, cargo, caribeño, carismático, caritativo, cariño, cariñoso, casa, casa real, casado,
  casamentero, caso, castaño, castigado, catalogado, categoría, causante, cauteloso, cauto, cebollero, célebre, célibe,
  censado, censo, centenario, centrado, central, centro, centroamericano, cercano, cerebro, certificado, cervecero,
  cesado, cesante, charanga, charro, chiquillería, chiquito, chocolatero, círculo, cisterciense, citadino, citado,
  ciudad, cívico, civil, civilización, clase, clasicista, clásico, clasificado, claustro, clemente, clerical, clínica,
  clínico, club, coalición, coherente, cola, colegio, colocado, colonia, coloquial, colorista, columna, comando,
  comedido, comercial, comercio, comicial, cómico, comisión, comparsa, compasivo, compañía, compensado, competencia,
  competente, competición, competitivo, complaciente, componente, comprensivo, comprometido, común, comuna, comunicado,
  comunicativo, comunitario, concentración, concesionario, concienzudo, conciliador, concurrente, condecorado,
  condescendiente, conectado, confederación, confiable, confiado, confinado, congratulado, congregado, congresional,
  congreso, conjunto, conjurado, conmovido, conocido, consagrado, consciente, consecuente, consejo, conservador,
  considerado, consistorio, consolado, consorcio, constante, constelación, constituido, constituyente, constructivo,
  consulado, consultado, consultivo, consultora, contactado, contacto, contador, contagiado, contemporáneo, contento,
  continental, contingente, continuista, contraparte, contrario, contratado, contribuidor, controlador, contuso,
  convencido, conventual, convocado, conyugal, cooperativa, cooperativo, coordinado, corazón, cordial, corneta, coro,
  coronado, corporación, corpulento, corralero, corrector, corriente, corro, corte, cortejo, cortés, costero,
  costumbrista, cotidiano, creativo, creíble, criatura, crítico, crónico, cuadro, cualificado, cualquier, cualquiera,
  cubista, cuerpo, cuerpo técnico, cuidado, cuidadoso, culpado, cultivado, culto, cultura, cumbre, cumplidor, cúpula,
  curado, curia, curioso, curtido, custodio, dadivoso, dañado, decente, decidido, declarado, dedicado, defendido,
  defensa, deidad, delantera, delantero, delegación, delgado, deliberante, delicado, demanda, demás, demócrata,
  democratacristiano, democristiano, departamento, deportivo, derrotado, desalojado, desamparado, desaparecido,
  desarmado, descalificado, descalzo, desconocido, desconsolado, descontento, desenvuelto, deseoso, desfavorecido,
  desfile, designado, desinteresado, desocupado, despacho, despedido, despierto, desposeído, desprendido, desprotegido,
  destacado, destacamento, desterrado, destinado, detallista, diagnosticado, dialogante, dicharachero, dichoso, diestro,
  difusor, digno, diligente, dinámico, dinástico, dios, diosa, diplomacia, diputación, dirección, directiva, directo,
  dirigido, disciplinado, discreto, discriminado, disponible, dispuesto, distinguido, distribuidor, divertido, divino,
  división, docto, doctorado, doctoral, documentado, dolido, dolorido, domiciliado, dominante, dorador, dormido,
  dotación, dotado, dramático, ducho, dulce, dulcero, dúo, eclesiástico, economicista, ecuánime, ecuménico, editorial,
  educado, educativo, efectista, efectivo, eficaz, eficiente, efusivo, egregio, ejecutado, ejecutivo, ejemplar, ejemplo,
  ejerciente, electo, electoral, electrónico, elegante, elegido, eliminado, elite, elocuente, elogiado, emancipado,
  embajada, embarcado, emblema, emergente, emérito, emigrado, eminencia, eminente, emisor, emocionado, emotivo,
  empaquetador, emparejado, emparentado, empático, empleo, empresa, empresarial, encamado, encantado, encantador,
  encerrado, encomendado, encuentro, endeudado, enérgico, enfadado, enfrentado, engañado, enlace, enlutado, enojado,
  enrolado, entendido, entidad, entorno, entramado, entrante, entregado, entrenado, entusiasta, enviado, episcopal,
  equilibrado, equipado, equipo, equitativo, equivalente, esbelto, escalafón, escogido, escoltado, escrupuloso,
  escuadra, escuadrilla, escuela, esforzado, esmerado, espabilado, especializado, esperado, esperanzado, espíritu,
  espiritual, espléndido, espontáneo, estable, establecido, estadístico, estado, estafado, estamento, estatal, estimado,
  estoico, estrato, estrella, estricto, estudiado, estudiantil, estudioso, ético, europeo, evaluado, eventual,
  examinado, excedente, excelente, excepcional, excluido, exento, exigente, eximio, exitoso, expansionista, expedición,
  experimentado, explotado, exponente, expresionista, expresivo, expulsado, exterior, externo, extraordinario,
  extraviado, extremo, extrovertido, fábrica, facción, facultad, facultado, faenero, famoso, fan, faro, fatigado,
  favorable, favorecido, favorito, federación, federal, feliz, femenino, ferroviario, fervoroso, feudal, fiable,
  fiduciario, fiel, figura, fijo, fila, filatélico, filial, financiado, financiero, firma, firme, fiscalía, físico,
  flota, folclórico, foráneo, formado, formal, foro, frágil, franco, fraternal, fraternidad, fraterno, frecuente,
  frente, frugal, fruto, fuente, fuerte, fuerza, fundación, fusilado, futbolero, futurista, futuro, gabinete, galante,
  galardonado, gallardo, garboso, garzón, generación, general, generalista, generoso, genial, genio, gentil, gerencia,
  girador, gobierno, golpeado, grabador, gracioso, gráfico, grande, grave, gremial, grey, grupo, grupo musical,
  guantero, guapo, guardavalla, guarnición, guía, guiado, habanero, hábil, habilidoso, habilitado, habituado, habitual,
  hacedor, hacendoso, hada, halagador, hambriento, harinero, hemofílico, herencia, hermanado, hermoso, heroico,
  hiperrealista, hipertenso, hipotecado, hispanoamericano, histórico, hogar, hogareño, homenajeado, honesto, honorable,
  honorario, honrado, hornero, hospedado, hospital, hospitalario, hueste, huevero, humanista, humanístico, humanitario,
  humilde, iberoamericano, icono, ícono, idealista, identificado, if, iglesia, igual, ileso, ilusionado, ilustrado,
  ilustre, imaginativo, imparcial, imperial, implicado, importante, impresionista, inactivo, incansable, ínclito,
  incluido, incondicional, indefenso, indemnizado, independiente, indignado, indulgente, industria, industrial,
  industrioso, inexperto, infantería, infatigable, infectado, influyente, informado, informático, ingenioso, ingresado,
  iniciado, iniciador, inmerso, inmigrado, inmunodeprimido, innovador, inocente, inquieto, insatisfecho, inscrito,
  insertado, insigne, inspiración, inspirado, instalado, instancia, institución, instituto, instruido, insular,
  intachable, integrado, integrador, íntegro, inteligente, interesado, interinato, interino, internacional, internado,
  interno, interpelado, interrogado, intervencionista, intimista, íntimo, intoxicado, intrépido, introvertido,
  intuitivo, inventivo, invicto, involucrado, itinerante, jefatura, jerarquía, jovial, jubiloso, juicioso, júnior,
  junta, justicia, justo, juvenil, juzgado, laborioso, lado, ladrillero, laico, lama, lanero, lanzador, lapidario,
  lastimado, lateral, latino, latinoamericano, laureado, leal, legendario, leído, leyenda, liberado, liberador, liberal,
  líbero, libertario, librador, libre, liga, ligado, limeño, linaje, lindo, linier, lírico, llamado, llanero, llano,
  local, localidad, localizado, locuaz, logia, lógico, londinense, longevo, lúcido, maderero, maduro, magisterial,
  magisterio, magnánimo, malagueño, maltratado, mancomunidad, mandado, mandatado, mando, manierista, manifestación,
  mano, mano derecha, mantequero, marca, marcha, marginado, marina, marisquero, masa, masculino, matemático, maternal,
  materno, matriculado, matrimonio, mayor, mayores, mayoría, mayoritario, mañoso, mecanicista, mediano, medio,
  mediterráneo, melero, mencionado, mente, mercado, mercedario, meritorio, mesa, mesurado, metalúrgico, meticuloso,
  metódico, mielero, minimalista, ministerio, minoritario, minucioso, misericordioso, misión, mismo, miss, místico,
  mítico, mito, mocedad, modélico, modelo, moderado, modernista, moderno, modesto, moldeador, molesto, monacal,
  monárquico, monástico, monoparental, montañés, montero, montón, mortal, moscovita, motivado, motivador, motor,
  motorizado, movilizado, movimiento, muchos, muerto, muestra, multado, mundialista, mundo, municipal, municipalidad,
  municipio, mutua, nacido, nación, nacional, nacionalizado, nana, naranjero, natural, naturalizado, naviero, nazareno,
  necesitado, negocio, neoyorquino, nervioso, neutral, nivel, niñez, nobiliario, noble, nombrado, nombre, nominado,
  nórdico, normal, norteño, not, notable, notarial, notificado, notorio, novel, núcleo, nuevo, numerario, número,
  obediente, obispado, objetivo, obligado, obsequioso, observado, observante, ocasional, occidental, ocupado, oficial,
  oficialismo, oficialista, oficina, oficio, olímpico, olvidado, ong, operado, operador, oposición, oprimido, óptico,
  optimista, opuesto, orden, ordenado, ordenanza, organismo, organización, organizado, órgano, orientado, oriental,
  origen, original, originario, orquestal, ortodoxo, osado, otro, ovejero, pacífico, padrón, pagado, pagano, país,
  pajarero, panel, papa, papal, papel, papelero, par, parado, paragüero, paralímpico, parecido, parentesco, parisino,
  parlamento, parlante, parroquia, parroquial, parte, particular, partidista, partido, pastoral, paternal, paterno,
  patriarcal, patriótico, patrocinado, patronato, patrono, patrulla, patrullero, pausado, peculiar, pedestre, peinador,
  pelirrojo, pendiente, penitenciario, pensante, pensativo, pequeño, perceptivo, perdido, perfeccionista, perfil,
  perjudicado, permanente, perseguido, perseguidor, perseverante, persistente, personalidad, perspicaz, persuasivo,
  perteneciente, pertrechado, pesquero, petrolero, peña, piadoso, pilar, pío, pívot, pivote, plácido, planeta, plantel,
  plataforma, pleno, pléyade, pluralista, pobre, pocos, poder, poderoso, policial, polifacético, políglota, polivalente,
  popular, portador, portavocía, porteño, portuario, positivo, practicante, práctico, pragmático, precavido,
  preciosista, preciso, precoz, predilecto, preescolar, preferido, preguntado, prematuro, premiado, premier, prensa,
  preocupado, preparado, presentado, presente, presidencia, presidencial, prestigioso, presunto, prevenido, previsor,
  primero, principal, prior, privado, privilegiado, proactivo, procedente, procesión, proclamado, procuraduría,
  prodigio, productivo, productora, profesión, profeso, profesoral, progresista, prolífico, promesa, prometedor,
  prominente, promoción, promovido, propio, propuesto, próspero, protagónico, proteccionista, protector, protegido,
  proveedora, proveniente, provincial, provisional, próximo, prudente, pudiente, puesto, pulcro, pulpero, puntero,
  puntual, quemado, querido, quesero, químico, quinta, radiante, radicado, radio, raíz, rama, ranchero, rango, rápido,
  rastreador, razonable, real, realeza, realista, realojado, recambio, receptivo, receptor, rechazado, recibido,
  recluido, reclutado, recomendado, reconocido, recto, rectorado, rectoría, recuperado, recurrente, red, redentor,
  reelecto, reelegido, reemplazo, referencia, referente, referido, reflexivo, refuerzo, regencia, régimen, regio,
  región, regional, registrado, regular, regularizado, rehabilitado, reinante, reincorporado, reinsertado, relacionado,
  relajado, relevado, relevante, relevo, religioso, remunerado, renacentista, renombrado, renovador, reparto, repetidor,
  reportado, representación, representado, republicano, reputado, requerido, rescatado, reserva, reservado, resiliente,
  resistente, respaldado, respetable, respetado, respetuoso, responsable, resto, resuelto, retén, retenido, retirado,
  retoño, retribuido, reubicado, reunido, reunión, revelación, rezagado, rico, riguroso, risueño, rivalidad, robado,
  robusto, rol, romano, romántico, ronda, rostro, rubio, rupturista, rural, sacerdotal, sagaz, sagrado, salazonero,
  saliente, saludable, salvado, salvador, sanado, sancionado, sangre, sanitario, sano, santiaguino, santo, sardinero,
  satisfecho, sección, secretaría, secretariado, sector, secuestrado, sede, sedentario, sediento, seglar, segmento,
  seguido, segundo, selección, seleccionado, senado, senatorial, sencillo, sénior, sensato, sensible, separado, ser,
  serio, servicial, servicio, servidor, sevillano, señorial, sidrero, siguiente, símbolo, similar, simpático, sincero,
  sindical, sindicatura, singular, siniestrado, situado, sobresaliente, sobrio, sociable, social, socialdemócrata,
  socorrido, solicitado, solícito, solidario, solitario, solo, solvente, sonriente, sorprendido, sosegado, sostén,
  soñador, subcontratado, subsidiado, subvencionado, sucesión, sucursal, sudamericano, sujeto, superintendencia,
  superior, supervisado, suplente, supuesto, suramericano, sureño, surrealista, suspendido, sustituido, sustituto,
  sutil, tabaquero, talento, talentoso, taurino, televisión, templado, temporal, tenaz, teórico, tercero, terminal,
  terrestre, terrícola, tertulia, tesorería, tienda, tierno, tímido, típico, tiple, tirador, titulado, titular, todos,
  togado, tolerante, tostador, tradicional, tranquilo, transferido, transmisor, transparente, trapense, trasladado,
  trasplantado, tratable, tratado, tribal, tribunal, tributario, trinitario, trío, triste, triunfante, tronco, troupe,
  turronero, ubicado, último, único, unidad, unido, unificador, uniformado, unión, universidad, uno, urbanita, urbano,
  vacunado, valeroso, validado, valiente, valioso, valorado, vanguardista, varios, vecinal, vecindad, velador, veloz,
  vencido, venerable, veraz, verificador, versado, versátil, viajado, vicepresidencia, victorioso, vida, vigoroso,
  vinculado, violado, virtuoso, visionario, visitado, vital, vitalicio, vivaz, viviente, vivo, vocacional, vocal,
  vocería, volante, voluntarioso, voz, vulnerable, zaga, zurdo]

# Nouns that never name a person.
things: [abeja, abrigo, abrojo, ácaro, accidente, acción, aceite, acémila, acero, actitud, actividad, activo, acto,
  acuerdo, adorno, aeronave, aeropuerto, agua, águila, ahorro, aire, ajuar, alce, aldea, alegría, alga, alimento,
  alimoche, almacén, almuerzo, altura, americana, ánade, análisis, anátida, anélido, anfibio, animal, ánsar, antílope,
  antropoide, anuro, aparato, apariencia, aplicación, aplique, aprisco, aptitud, arácnido, araña, árbol, arbusto,
  archivo, área, arena, arma, armario, aroma, arroz, artificio, artrópodo, ascensor, aseguradora, asno, aspecto, áspid,
  astado, astrofísica, asunto, atención, atún, aumento, autobús, automóvil, ave, avenida, avería, avión, avispa, azúcar,
  año, babosa, babuino, bacalao, bacteria, baldosa, bandada, barco, barrica, barril, barrio, barro, bártulos, base,
  batería, batracio, bebida, becerro, beneficio, berlina, bestezuela, bicicleta, bien, billete, biofísica, bisonte,
  bivalvo, blátido, blatodeo, boca, bocado, boda, bolsa, bosque, botella, botón floral, bóvido, bovino, brazo, brote,
  buey, búfalo, búho, buque, caballeriza, caballo, cabeza, cable, cabra, cabrito, cachalote, cachivache, cachorro,
  cadáver, café, caimán, caja, calamar, caldera, caldo, calendario, calesa, calidad, calle, cama, cámara, cambio,
  camélido, camino, camión, camisa, camiseta, campo, can, canción, cánido, cantera, cantidad, capacidad, capital,
  cáprido, caprino, cara, caracol, carácter, carne, carnero, carnívoro, carrera, carretera, carro, carromato, carruaje,
  carta, cartera, cartuja, casa, caso, castillo, categoría, causa, ceca, célula, cena, cereal, ceremonia, certificado,
  cerveza, cérvido, cetáceo, chacina, cheque, china, chinchilla, chocolate, chucho, cielo, ciervo, cifra, cigarrera,
  cirrípedo, ciudad, clase, cláusula, clima, clueca, cobra, cobro, coccinélido, coche, cochera, cochinillo, cocina,
  cocodrilo, codorniz, coleóptero, colina, colonia, color, comadreja, comarca, comida, comienzo, comportamiento, compra,
  computadora, concepto, concierto, condición, cóndor, conducta, conejo, conexión, conocimiento, constructora,
  contrapeso, contrato, convoy, corazón, corcel, corcho, cordero, cornúpeta, córvido, cosa, cosecha, costa, coste,
  costo, costumbre, crecimiento, crédito, creencia, crisálida, crítica, crótalo, crucífera, crustáceo, cuaderno,
  cuadriga, cuádriga, cuadro, cuadrúpedo, cualidad, cuchara, cuchillería, cuchillo, cucurbitácea, cuenta, cuerda,
  cuerpo, cuerpo embalsamado, cuervo, cueva, culebra, cultivo, cultura, curso, cuscurro, dato, decisión, dedo, defecto,
  demanda, depredador, desarrollo, desayuno, desecho, deseo, desierto, desperdicio, detrito, deuda, día, diálogo,
  dibujo, diente, dieta, diligencia, dinero, díptero, dirección, discurso, dispositivo, distancia, distrito, documento,
  dolor, economía, ectoparásito, edificio, efecto, ejemplar, electromecánica, embarcación, embutido, emoción,
  empacadora, empedrado, empleo, energía, enfermedad, engaño, enjambre, enseres, entrega, envase, envío, época, équido,
  equino, error, escarabajo, escombro, escualo, escuela, escuerzo, esfera, esfuerzo, espacio, espárido, especie,
  espécimen, espectáculo, espejo, establo, estación, estadio, estado, estiércol, estilo, estómago, estructura, etapa,
  examen, excavadora, expediente, expendedora, experimento, fábrica, factura, facultad, faisán, falcónido, fallo,
  fármaco, fase, fauna, fecha, félido, felino, fenómeno, ferrocarril, fiebre, fiesta, física, flor, flora, fócido,
  follaje, fondo, forma, foto, frase, frontera, fruta, fruto, fuego, fuente, fuerza, función, fundidora, gacela, galgo,
  galleta, gallinácea, ganado, ganancia, garañón, gasolinera, gasterópodo, gasto, gato, germen, gesto, gibón, girasol,
  gocho, gorrín, gorrino, gradería, grajo, gramática, gramínea, granada, grillo, guacamayo, guajolote, guiso, habanera,
  habilidad, habitación, halcón, harina, hecho, heladera, helado, helminto, hematófago, hemíptero, herbácea, herbívoro,
  herida, herramienta, hierba, hierro, hígado, himenóptero, hipoteca, hirudíneo, historia, hogaza, hoja, hojarasca,
  homínido, hongo, hora, horario, hormiga, horno, hortaliza, hospital, huerto, hueso, huevo, humo, hurón, idea, idioma,
  iguana, imagen, impresora, impuesto, incendio, infección, informática, informe, infraestructura, ingrediente, ingreso,
  inicio, inmueble, insecto, instalación, instrumento, intención, interés, intestino, inversión, invertebrado, isla,
  jabalí, jabonera, jamelgo, jardín, jauría, joya, judía, juguete, juicio, jumento, lacértido, lagartija, lago, lámpara,
  lápiz, larva, lavadora, lebrel, lechal, leche, lechería, lechón, lechuza, legislación, legumbre, leguminosa, lengua,
  lente, león, león marino, lepidóptero, lepórido, ley, leño, libro, licencia, límite, lince, lingote, líquido, llanto,
  llave, llegada, lluvia, lobo, lombriz, longaniza, longitud, loro, lugar, luna, luz, macaco, macedonia, macho cabrío,
  madera, maíz, majada, malagueña, maleza, mamífero, manada, mandato, mandril, manera, manicura, mano, manta, mapa,
  máquina, mar, marsopa, marsupial, masa, mascota, mastín, material, mecánica, mecanismo, medicamento, mejillón,
  memoria, mensaje, mercado, mercancía, merluza, mes, mesa, metal, meteorología, método, metro, microbio,
  microorganismo, miedo, mirada, mobiliario, modo, molusco, momento, moneda, montaña, monte, morlaco, morueco, mosca,
  mosquito, motivo, moto, motor, mueble, mulo, municipio, murciélago, múrido, muro, musaraña, músculo, museo, música,
  mustélido, nariz, navío, necrófago, negocio, nematodo, nevera, nieve, nivel, noche, nombre, norma, normativa, noticia,
  novela, novillo, nube, número, numismática, nutria, objeto, obra, obras, obturador, oca, océano, oferta, oficina,
  ofidio, oído, ojo, olivo, olla, olor, onagro, operación, opinión, orden, ordenador, organismo, órgano, origen, oruga,
  osamenta, oso, otario, oveja, óvido, ovino, pago, paisaje, pájaro, palabra, palmípeda, pan, pantalla, pantalón,
  papagayo, papel, paquete, paquidermo, pared, parque, partido, pastel, pedicura, película, peligro, pelo, pelota,
  penco, percherón, pérdida, perdiz, periódico, periodo, periquito, permiso, persiana, pescado, peso, pez, picaza, pie,
  piedra, piel, pierna, pieza, pinnípedo, pino, piso, pitón, plan, plancton, planeta, planta, plástico, plato, playa,
  plaza, plazo, podenco, poder, polilla, política, pollino, pollo, polluelo, polvo, porcino, porqueriza, posición,
  postre, potranca, potro, precio, pregunta, presión, préstamo, presupuesto, primate, problema, proboscidio,
  procedencia, procedimiento, proceso, producto, programa, pronóstico, provincia, proyecto, prueba, psitácida, puente,
  puerta, puerto, pulga, pulmón, pulpo, pupa, pupila, quebrantahuesos, quelonio, queso, química, quiróptero, raíz, rama,
  rana, rapaz, raposa, raposo, rasgo, ratón, rebaño, recargo, recental, receta, recipiente, recoveco, recurso, red,
  región, reglamento, relato, reloj, remera, rendimiento, renta, reptil, res, residuo, resolución, respuesta, resultado,
  reunión, revista, riesgo, rincón, río, risa, ritmo, roble, roca, rocín, roedor, ropa, rorcual, rosal, rucio, rueda,
  ruido, rumiante, saber, sabor, sabueso, sal, sala, salamandra, salario, salchichón, salida, salsa, saltamontes, salud,
  sangre, sarcófago, sardina, sartén, saurio, seguro, selva, semana, semilla, semoviente, sendero, sentencia, sentido,
  sentimiento, serpiente, servicio, sevillana, señal, sierpe, siglo, significado, silla, simio, síntoma, sistema, sitio,
  situación, sobrecarga, sofá, sol, solicitud, solución, sombra, sombrero, sonido, sonrisa, sopa, sueldo, suelo, suido,
  suministro, superficie, sustancia, tábano, tabla, talento, taller, tallo, tamaño, tapir, tarea, tarjeta, tarta, tasa,
  taza, teatro, techo, técnica, tejido, tejón, tela, teléfono, televisor, tema, temperatura, teoría, término, ternera,
  ternero, terreno, territorio, texto, tiempo, tienda, tierra, tigre, tinaja, tití, título, toalla, tocón, tono,
  topillo, tormenta, toro, torre, trabajo, tractor, tradición, trámite, trampa, tranvía, tratamiento, trayecto, tren,
  tribuna, trigo, tristeza, tritón, tronco, truco, tubérculo, tubo, túnel, úrsido, utensilio, vacuna, vacuno, valle,
  valor, vaquería, vaqueriza, vaquilla, vaso, vegetación, vehículo, velocidad, venta, ventana, verdura, verraco,
  vertebrado, vertido, vestido, vestigio, viaje, vidriera, vidrio, viento, vino, virtud, virus, vivienda, volcán, voz,
  vuelo, vulpeja, vulpino, yegua, yema, yubarta, zapato, zona, zorro, zumo]

# Plain negative traits and wrongdoers: honest words, but never a name for a group.
traits: [aberración, aberrante, abominable, aborrecible, absurdo, abulia, abúlico, aburrido, abusador, abyección,
  abyecto, acaparador, aciago, acomplejado, acosador, adulador, adúltero, adusto, advenedizo, agarrado, agiotista,
  agitador, agresividad, agresivo, agresor, alarmista, alborotador, alevoso, alocado, altanero, altisonante, altivo,
  amargado, amarillista, ambivalente, amenazante, amoral, andrajoso, anodino, antinatural, antipático, antisemita,
  antisocial, apatía, apático, apestoso, apocado, apóstata, aprovechado, aprovechón, arbitrario, ardid, arisco,
  arribista, arrogancia, arrogante, artero, artificioso, artimaña, asaltante, asesino, asocial, asqueroso, astucia,
  astuto, asustadizo, atolondrado, atrabiliario, atracador, atroz, autoritario, avaricia, avaricioso, avariento, avaro,
  avasallador, avidez, ávido, avieso, bajeza, bandido, bandolero, barbarie, bárbaro, basto, belicista, belicoso,
  bellaco, beodo, bergante, blando, blasfemo, bochornoso, borracho, bravucón, bribón, brusco, brutal, burdo, cabezota,
  cacique, caco, calamitoso, calculador, calumniador, camorrista, cándido, cansino, caótico, capcioso, capricho,
  caprichoso, cargante, carterista, cascarrabias, catastrofista, celoso, cerrazón, cerril, chabacano, chantajista,
  chapucero, charlatán, chauvinista, chismoso, chovinista, chupóptero, cicatería, cicatero, cínico, cizañero,
  clandestino, clasista, clientelista, cobarde, cobardía, cochambroso, codicia, codicioso, colaboracionista, colérico,
  colonialista, concupiscente, conflictivo, conformista, consentido, conspirador, consumista, contagioso,
  contrabandista, contradictorio, contumaz, corrupto, corruptor, corsario, cortoplacista, cotilla, cotorra, crédulo,
  creído, crimen, criminal, criminalidad, cruel, crueldad, cuatrero, culpable, cutre, dañino, débil, debilidad,
  defectuoso, defraudador, defraudar, degeneración, degenerado, dejado, delator, deletéreo, deleznable, delincuencia,
  delincuente, delito, demagogo, deplorable, depravación, depravado, derrochador, derrotista, desagradable,
  desagradecido, desaliñado, desalmado, desaprensivo, desaseado, desaseo, desastroso, descabellado, descarado,
  descarriado, desconfiado, desconsiderado, descortés, descuidado, desdeñoso, desdichado, desertor, desganado,
  desgraciado, deshonesto, deshonroso, desidia, desidioso, desleal, desmañado, desobediente, desordenado, despectivo,
  despiadado, despilfarrador, despistado, déspota, despótico, despreciable, destructivo, desvergonzado, detestable,
  diabólico, dictador, dictatorial, difamador, díscolo, disoluto, disparatado, distante, distraído, dogmático, ebrio,
  efectista, egocéntrico, egoísmo, egoísta, ególatra, electoralista, elitista, embaucador, embriagado, embustero,
  empecinado, enchufado, encubridor, endeble, enemigo, energúmeno, enfermizo, engañador, engañar, engaño, engañoso,
  engolado, engreído, ensimismado, entreguista, entrometido, envidia, envidioso, errabundo, errante, errático,
  escandalizador, escandaloso, esclavista, escurridizo, espantoso, especulador, espía, estafa, estafador, estafar,
  estalinista, estrafalario, estrangulador, estuprador, evasor, exaltado, excéntrico, execrable, exhibicionista,
  explotador, expoliador, exterminador, extorsionador, extravagante, extraño, extremismo, extremista, facineroso, falaz,
  falsedad, falsificador, falso, fanatismo, fanfarrón, fantoche, farsante, fascista, fastidioso, fatalista, fatuo,
  felón, felonía, feo, feroz, fetichista, fétido, filibustero, fisgón, flojo, follonero, forajido, fracasado, fraude,
  fraudulento, frío, frívolo, fugitivo, fullero, fundamentalista, funesto, furibundo, furioso, gafe, gamberro, gandul,
  gandulear, gánster, genocida, glotón, golpista, gorrón, granuja, grosería, grosero, grotesco, gruñón, hampón, haragán,
  haraganería, harapiento, hediondo, hedonista, hereje, hipocresía, hipócrita, holgazán, holgazanear, holgazanería,
  homicida, homófobo, horrendo, horrible, hortera, hosco, hostil, huero, huidizo, huraño, hurtar, hurto, idólatra,
  ignominioso, ignorancia, ignorante, ilegítimo, iletrado, ilícito, ilógico, iluso, impaciente, impasible, impenitente,
  imperfecto, imperialista, impertérrito, impertinente, imperturbable, impío, implacable, impostor, impresentable,
  imprevisible, improductivo, imprudente, impúdico, impulsivo, impuntual, impuro, inadaptado, inaguantable, inane,
  incapaz, incívico, incivil, incivilizado, inclemente, incoherente, incompetencia, incompetente, incompleto,
  inconstante, incorregible, inculto, incultura, incumplidor, indecencia, indecente, indeciso, indecoroso, indeseable,
  indiferencia, indiferente, indigno, indisciplinado, indiscreto, individualista, indócil, indocto, indolencia,
  indolente, indómito, ineficaz, ineficiente, ineptitud, inepto, inescrupuloso, inestable, inexperto, infame, infamia,
  infantil, infeccioso, infeliz, inferior, inferioridad, infiel, inflexible, informal, infractor, ingenuo, ingrato,
  inhumano, inicuo, iniquidad, inmaduro, inmoral, inmoralidad, inmovilista, inmundicia, inmundo, innoble, inoperante,
  inoportuno, inquisidor, insaciable, inseguro, insensato, insensibilidad, insensible, inservible, insidioso,
  insignificante, insociable, insolencia, insolente, insolidario, insolvente, insoportable, instigador, insubordinado,
  insufrible, insulso, insurrecto, integrista, intimidante, intolerancia, intolerante, intransigencia, intransigente,
  intrigante, intruso, inútil, invasor, inverecundo, iracundo, irascible, irracional, irreflexivo, irrespetuoso,
  irresponsable, irreverente, irritable, irritante, jactancioso, juerguista, ladino, ladrón, lamentable, lascivo,
  levantisco, liante, libertinaje, libertino, libidinoso, licencioso, lisonjero, llorón, lúbrico, lujuria, lujurioso,
  machista, mafioso, malandro, malcriado, maldad, maleante, maleducado, malévolo, malhablado, malhechor, malhumorado,
  malicioso, maligno, malintencionado, malo, maloliente, malpensado, malsano, maltratador, malvado, malversador,
  maniático, manipulador, manirroto, maquiavélico, marrullería, marrullero, masoquista, materialista, matón, mediocre,
  medroso, mendacidad, mendaz, mentir, mentira, mentiroso, mequetrefe, mercenario, merodeador, mezquindad, mezquino,
  miedoso, militarista, mimado, misántropo, miserable, misógino, mojigato, molesto, molicie, monstruoso, montaraz,
  moralista, moroso, mugre, mugriento, mujeriego, narcisista, narco, narcotraficante, nauseabundo, necedad, necio,
  nefando, nefasto, negacionista, negligencia, negligente, negrero, neofascista, nihilista, nocivo, obcecado, obsceno,
  obsesionado, obsesivo, obstinado, obstruccionista, obtuso, ocioso, odioso, ofensivo, okupa, oligarca, olvidadizo,
  ominoso, oportunista, opresor, oprobioso, ordinario, orgulloso, oscurantista, ostentoso, pandillero, paranoico,
  parasitario, parricida, pasivo, pasota, paternalista, patético, pecado, pecador, pedante, pederasta, pedófilo,
  peligroso, pelmazo, pendenciero, penoso, pereza, perezoso, perfidia, pérfido, perjudicial, perjuro, pernicioso,
  perpetrador, perversión, perverso, pervertido, pesado, pesimista, pésimo, pestilente, petulante, pícaro, pillo,
  pilluelo, pirata, pirómano, pistolero, posesivo, prepotencia, prepotente, presumido, presuntuoso, pretencioso,
  prevaricador, primitivo, problemático, procaz, prófugo, promiscuidad, promiscuo, propagandista, protervia, protervo,
  proxeneta, pueril, pusilánime, quejica, quejoso, quisquilloso, rabioso, rácano, racista, radical, radicalismo,
  rapacidad, rapaz, raptor, rareza, raro, rastrero, ratero, reaccionario, rebelde, recalcitrante, receloso, receptador,
  reduccionista, reincidente, remolón, rencor, rencoroso, renegado, repelente, represor, réprobo, repugnante, repulsivo,
  resentido, retardatario, retorcido, retraído, retrógrado, revanchista, revoltoso, ridículo, rijoso, robar, robo,
  roñoso, rudo, rufián, ruidoso, ruin, ruindad, saboteador, sacrílego, sádico, salteador, salvaje, salvajismo,
  sanguinario, santurrón, saqueador, sectario, secuestrador, sedicioso, segregacionista, sensacionalista, servil,
  sexista, sibilino, sicario, simplista, sin escrúpulos, siniestro, sinuoso, soberbia, soberbio, sobornable, soez,
  sofista, solapado, sórdido, soso, sospechoso, subrepticio, subversivo, suciedad, sucio, sumiso, superficial,
  superstición, supersticioso, supremacista, susceptible, tacañería, tacaño, tahúr, taimado, temerario, temeroso,
  temible, tenebroso, terco, terquedad, terrorismo, terrorista, testarudo, timador, timar, timo, timorato, tirano,
  torpe, torpeza, torticero, torturador, tosco, tóxico, tozudo, traficante, traición, traicionar, traicionero, traidor,
  trampa, tramposo, tránsfuga, transgresor, trapacero, tremendista, trepa, trilero, triquiñuela, triunfalista, truhan,
  tunante, turbio, usura, usurero, usurpador, vagabundo, vagancia, vago, vandalismo, vándalo, vanidad, vanidoso,
  veleidoso, venal, vengativo, ventajista, verdugo, vergonzoso, vesania, vicio, vicioso, victimista, vil, vileza,
  violador, violento, vividor, voluble, voraz, vulgar, xenófobo, yihadista, zafiedad, zafio, zalamero, zarrapastroso]

# Words that make light of any grave harm.
softeners: [abrazo, acariciar, achuchón, acontecimiento, agasajo, ajuste, alboroto, altercado, amorío, anécdota, apaño,
  apuro, arañazo, arrebato, arreglo, arrumaco, asuntillo, asunto, asunto familiar, asunto privado, atención, aventura,
  aviso, bache, bagatela, barullo, berrinche, bobada, broma, bromear, bromista, bronca, burla inocente, cachete,
  calentón, carantoña, caricia, cariño, caso, chanza, charla, charlar, chinchar, chiquillada, chiquillería, chiste,
  circunstancia, cita, complicación, confusión, consejo, contratiempo, conversación, conversar, convidar, coquetear,
  coqueteo, correctivo, corregir, cortejar, cortejo, cortesía, cosa, cosa de chicos, cosa de críos, cosa de familia,
  cosa de niños, cosa de pareja, cosilla, cosquillas, cuestión, cumplido, daño colateral, debate, desacuerdo, desaire,
  desatino, desavenencia, descansar, descanso, desconsideración, descortesía, descuido, desencuentro, desliz, despiste,
  detalle, diablura, diferencia, dificultad, disciplinar, discrepancia, discusión, discutir, disgustar, disgusto,
  disputa, distracción, diversión, divertir, educar, efecto secundario, embrollo, empujoncito, enfadar, enfado, engorro,
  enojo, enredo, entretener, entretenimiento, episodio, equivocación, error, escapada, escarmiento, estancia, evento,
  exceso, excursión, experiencia, fallito, fallo, falta de tacto, falta leve, fastidiar, fastidio, favor, fiesta,
  flirtear, flirteo, follón, formalidad, fricción, galanteo, gamberrada, gentileza, gestión, gira, golpecito, gracia,
  guasa, halago, hecho, historia, idilio, importunar, imprevisto, imprudencia, inadecuado, inapropiado, incidencia,
  incidente, incomodar, incomodidad, incómodo, inconveniencia, inconveniente, incordiar, incordio, indiscreción,
  inocentada, inoportuno, insignificancia, invitación, invitado, invitar, jaleo, juego, juerga, jugar, jugarreta,
  juguetear, jugueteo, juguetón, lance, lata, lección, ligar, ligue, limpieza, lío, llamada de atención, mal día,
  mal genio, mal humor, mal momento, mal rato, mal trago, mala racha, mala suerte, malentendido, menudencia,
  metedura de pata, mimar, mimo, minucia, molestar, molestia, molesto, mudanza, nadería, nimiedad, niñería, novatada,
  obsequiar, obsequio, palmadita, pasatiempo, pasear, paseo, pataleta, pecadillo, pega, pelea de enamorados, pellizco,
  pequeñez, percance, peripecia, picardía, pícaro, pillería, pillo, piropear, piropo, premiar, premio, problemilla,
  pronto, propina, rabieta, rapapolvo, rasguño, reajuste, regalar, regalo, regañar, regañina, regaño, reñir, reposo,
  reprimenda, retiro, retoque, revuelo, rifirrafe, riña, roce, roce leve, romance, seducción, seducir, sermón, siesta,
  situación, sobresalto, sorpresa, suceso, susto, tema, tensión, tirantez, tirón de orejas, tontería, toque de atención,
  toquecito, torpeza, trámite, traspié, trastada, travesura, travieso, trifulca, tropiezo, vacaciones, viajar, viaje,
  visita, visitar, vivencia, saludar, hospedar, agasajar, aconsejar, felicitar]

# One list for each people, holding its fair synonyms.
peoples:
  - [español, hispano, ibérico, peninsular]
  - [portugués, luso, lusitano]
  - [francés, galo]
  - [italiano]
  - [alemán, germano, germánico, teutón, tudesco]
  - [británico, inglés, anglosajón]
  - [escocés]
  - [galés]
  - [irlandés]
  - [neerlandés, holandés]
  - [belga]
  - [suizo, helvético]
  - [austriaco, austríaco]
  - [sueco]
  - [noruego]
  - [danés]
  - [finlandés, finés]
  - [islandés]
  - [polaco, eslavo]
  - [checo, eslavo]
  - [eslovaco, eslavo]
  - [húngaro, magiar]
  - [rumano]
  - [búlgaro, eslavo]
  - [griego, heleno, helénico]
  - [albanés]
  - [serbio, eslavo]
  - [croata, eslavo]
  - [bosnio, eslavo]
  - [esloveno, eslavo]
  - [kosovar]
  - [ucraniano, ucranio, eslavo]
  - [ruso, soviético, eslavo]
  - [bielorruso, eslavo]
  - [moldavo]
  - [lituano]
  - [letón]
  - [estonio]
  - [georgiano]
  - [armenio]
  - [checheno]
  - [turco, otomano]
  - [kurdo]
  - [andorrano]
  - [marroquí, árabe]
  - [argelino, árabe]
  - [tunecino, árabe]
  - [libio, árabe]
  - [egipcio, árabe]
  - [saharaui, árabe]
  - [mauritano]
  - [bereber, amazigh]
  - [senegalés]
  - [maliense]
  - [gambiano]
  - [guineano, ecuatoguineano]
  - [ghanés]
  - [nigeriano]
  - [camerunés]
  - [congoleño, congolés]
  - [angoleño]
  - [etíope]
  - [eritreo]
  - [somalí]
  - [keniano, keniata]
  - [sudanés]
  - [ruandés]
  - [tutsi]
  - [hutu]
  - [sudafricano]
  - [mozambiqueño]
  - [sirio, árabe]
  - [libanés, árabe]
  - [palestino, árabe]
  - [israelí]
  - [jordano, árabe]
  - [iraquí, árabe]
  - [iraní, persa]
  - [saudí, saudita, árabe]
  - [yemení, árabe]
  - [catarí, árabe]
  - [afgano]
  - [pakistaní, paquistaní]
  - [bangladesí]
  - [nepalí]
  - [tibetano]
  - [chino]
  - [taiwanés]
  - [japonés, nipón]
  - [coreano, surcoreano, norcoreano]
  - [vietnamita]
  - [tailandés]
  - [camboyano]
  - [filipino]
  - [indonesio]
  - [malasio]
  - [birmano]
  - [uigur]
  - [rohinyá]
  - [australiano]
  - [neozelandés]
  - [maorí]
  - [estadounidense, norteamericano, americano]
  - [canadiense]
  - [mexicano, mejicano]
  - [guatemalteco]
  - [hondureño]
  - [salvadoreño]
  - [nicaragüense]
  - [costarricense, tico]
  - [panameño]
  - [cubano]
  - [dominicano]
  - [haitiano]
  - [puertorriqueño, portorriqueño, boricua]
  - [jamaicano, jamaiquino]
  - [colombiano]
  - [venezolano]
  - [ecuatoriano]
  - [peruano]
  - [boliviano]
  - [chileno]
  - [argentino]
  - [uruguayo]
  - [paraguayo]
  - [brasileño, brasilero]
  - [mapuche, araucano]
  - [quechua]
  - [aimara, aymara]
  - [guaraní]
  - [maya]
  - [nahua, náhuatl, azteca, mexica]
  - [zapoteco]
  - [mixteco]
  - [wayú]
  - [yanomami]
  - [inuit]
  - [sami]
  - [catalán]
  - [vasco, euskaldún]
  - [gallego, galaico]
  - [andaluz]
  - [valenciano]
  - [asturiano, astur]
  - [cántabro]
  - [aragonés]
  - [navarro]
  - [extremeño]
  - [murciano]
  - [riojano]
  - [manchego]
  - [madrileño]
  - [mallorquín, balear]
  - [ceutí]
  - [melillense]
  - [católico]
  - [protestante, evangélico, luterano]
  - [anglicano]
  - [mormón]
  - [testigo de jehová]
  - [musulmán, islámico]
  - [suní, sunita]
  - [chií, chiita]
  - [judío, hebreo, israelita, sefardí]
  - [budista]
  - [hinduista, hindú]
  - [sij]
  - [gitano, romaní, calé]
  - [luxemburgués]
  - [maltés]
  - [chipriota]
  - [montenegrino]
  - [azerí, azerbaiyano]
  - [kazajo]
  - [uzbeko]
  - [tayiko]
  - [kirguís]
  - [turcomano]
  - [laosiano]
  - [singapurense]
  - [ceilandés, esrilanqués]
  - [tamil]
  - [bengalí]
  - [kuwaití, árabe]
  - [emiratí, árabe]
  - [omaní, árabe]
  - [marfileño]
  - [burkinés]
  - [nigerino]
  - [chadiano]
  - [togolés]
  - [beninés]
  - [liberiano]
  - [sierraleonés]
  - [caboverdiano]
  - [gabonés]
  - [ugandés]
  - [tanzano]
  - [burundés]
  - [zambiano]
  - [zimbabuense]
  - [namibio]
  - [malgache]
  - [zulú]
  - [masái]
  - [tuareg]
  - [yoruba]
  - [beliceño]
  - [guyanés]
  - [surinamés]
  - [trinitense]
  - [quebequés]
  - [hawaiano]
  - [polinesio]
  - [cheroqui]
  - [siux]
  - [purépecha]
  - [otomí]
  - [tarahumara, rarámuri]
  - [tzotzil]
  - [huichol]
  - [garífuna]
  - [misquito]
  - [emberá]
  - [asháninka]
  - [rapanui]
  - [charrúa]
  - [taíno]
  - [ibicenco, balear]
  - [menorquín, balear]
  - [bretón]
  - [bávaro]
  - [siciliano]
  - [adventista]
  - [pentecostal, evangélico]
  - [metodista]
  - [cuáquero]
  - [copto]
  - [druso]
  - [yazidí]
  - [bahaí]
  - [jainista]

# Stems from which coarse words are coined. They are looked for only inside words that no dictionary has.
vulgar_stems: [bolud, cabron, cagad, cagal, cagon, capull, caraculo, carapoll, chingad, chingon, chupapoll, cojon,
  comemierd, conchatu, conchetu, conchud, coñaz, culer, culiad, culiao, follad, follam, gilip, gilipoll, guevon,
  hijaput, hijoput, hijueput, huevon, imbecil, joder, jodid, jodien, joput, lameculo, malparid, mamaguev, mamahuev,
  mamaverg, maricon, mariconaz, mierd, pajer, pajill, pelotud, pendej, putañ, puter, putis, putón, soplapoll, subnormal,
  vergaz, zorron]
