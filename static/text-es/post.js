/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/post.js" */

import { counted } from "./counting.js";
import { ordinal, text as shared, spaces } from "./sea.js";

const SPELLED = ["Sin", "Una", "Dos", "Tres", "Cuatro", "Cinco", "Seis"];

/** @param {number} amount */
const stamps = (amount) => counted(amount, "sello");

const gear = {
  jib: { name: "Vela", one: "una vela", does: "Avanza 3 más" },
  anchor: { name: "Ancla", one: "un ancla", does: "Avanza solo 1" },
  tarpaulin: { name: "Lona", one: "una lona", does: "Evita un peligro" },
  spare_sack: { name: "Saco", one: "un saco", does: "1 paquete más" },
};

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_in_locker: (params) => `No llevas ${gear[params.gear].one} en la bodega.`,
    gear_already_used: "Un aparejo por turno. El otro puede esperar.",
    works_by_itself: "La lona no necesita ayuda: evita sola el próximo peligro.",
    locker_full: "Tu bodega está llena.",
    too_few_stamps: (params) => `Eso cuesta ${stamps(params.price)}, y tienes ${params.stamps}.`,
    spin_awaited: "Primero gira el timón.",
    number_awaited: "Primero elige un número: tu giro o la estela.",
    lane_awaited: "Primero elige una ruta.",
    purchase_awaited: "Primero compra algo o sal de la tienda.",
    task_awaited: "Primero di si hiciste el reto.",
    no_such_chart: ({ short, full }) => `Un mapa tiene ${short} o ${full} tramos.`,
  },
  islands: {
    "Little Mumble": "Murmullo Chico",
    "Great Mumble": "Murmullo Grande",
    "Puffin's Elbow": "Codo de Pingüino",
    "Teacup Rock": "Peñón Tacita",
    "Old Sock": "Calcetín Viejo",
    "The Dumpling": "La Croqueta",
    "Drizzle Holm": "Cayo Llovizna",
    "Nether Winkle": "Caracol de Abajo",
    "Upper Winkle": "Caracol Alto",
    "Gannet's Hat": "Gorro de Pato",
    "Sheep's Regret": "Oveja Triste",
    "Long Yawn": "Gran Bostezo",
    "Kettle Stack": "Punta Cafetera",
    "Thimble Holm": "Islote Dedal",
    "Limpet Major": "Lapa Mayor",
    "Limpet Minor": "Lapa Menor",
    "Lost Mitten": "Guante Perdido",
    "Barnacle End": "Cabo Percebe",
    "Two Goats": "Dos Cabras",
    "Sleeping Aunt": "Tía Dormida",
    "Crumb Skerry": "Islote Migaja",
    "Fog Pocket": "Noveonada",
    "Seal's Pillow": "Cojín de Foca",
    "Nearly There": "Yacasi",
    "Wrong Turning": "Noeraporaquí",
    "Porridge Point": "Punta Papilla",
    "The Doorstop": "El Pisapapeles",
    "Cormorant's Nap": "Santa Siesta",
    "Button Holm": "Cayo Botón",
    "Windy Biscuit": "Galleta Brava",
    "Far Enough": "Quinto Pino",
    "Samphire Knoll": "Loma Perejil",
    "Otter's Pantry": "La Despensa",
    "Damp Hollow": "Villa Gotera",
    "Three Chimneys": "Tres Chimeneas",
    "Whelk's Rest": "Cabo Suelto",
    "Marmalade Rock": "Peña Membrillo",
    "Tuesday Holm": "Isla del Martes",
    "Pebble Royal": "Guijarro Real",
    "Low Whisper": "Bajo Susurro",
  },

  settings: {
    reaches: { label: "Travesía", option: (count) => `${SPELLED[count] ?? count} islas` },
    ...shared.settings,
  },

  howToPlay: [
    {
      heading: "Gana más sellos que nadie",
      lines: [
        "Navega de Muelle Viejo a Última Luz con tres paquetes a bordo.",
        "Cada isla paga 5 sellos por su primer paquete, 4 por el segundo y 3 por los demás.",
        "Última Luz paga 8, 5, 3, 2 y 1 por orden de llegada, y 1 por cada paquete que sobre. Una vez allí, ganas 2 por turno mientras otros navegan.",
      ],
    },
    {
      heading: "Gira y elige",
      lines: [
        "Avanza el número que sacaste o el que flota en la estela. El otro queda para quien juega después.",
        "Se sortea quién empieza. Los demás barcos tienen una ventaja, que se suma a su primer avance.",
        "En cada boya, elige ruta. El canal es corto y tiene dos peligros. La costa es larga y pasa por la isla.",
      ],
    },
    {
      heading: "Donde paras",
      lines: [
        "Las algas restan 2 a tu próximo avance.",
        "Las gaviotas tiran al agua un paquete tuyo, que recoge el próximo barco, o te quitan 2 sellos.",
        "Entre los restos hay sellos, un paquete, un aparejo o una corriente a favor.",
        "En una fiesta te proponen un reto, que vale 2 sellos. Siempre puedes negarte.",
      ],
    },
    {
      heading: "Aparejos",
      lines: [
        "Al pasar por una tienda puedes comprar uno. En tu bodega caben dos, y puedes usar uno por turno.",
        "La vela avanza 3 más, el ancla avanza solo 1 y el saco es un paquete más. La lona evita sola el próximo peligro.",
      ],
    },
    shared.aroundOnePhone,
  ],

  gear,
  lanes: { channel: "Canal", coast: "Costa" },
  pulls: { kelp: "entre algas", current: "con corriente" },
  aside: (words) => `· ${words}`,
  stamps,
  parcels: (amount) => counted(amount, "paquete"),

  chart: {
    wake: "Estela",
    spaces: {
      water: "Mar abierto. Relaja, aunque no rinde.",
      buoy: "Una boya. Al dejarla eliges ruta.",
      island: "Un embarcadero. Pasa con un paquete y cobra lo que marca.",
      chandlery: "Una tienda. Pasa para comprar aparejos.",
      gathering: "Una fiesta. Si paras aquí, quizá cobres.",
      flotsam: "Restos. Si paras aquí, algo encuentras.",
      kelp: "Algas. Si paras aquí, luego avanzas 2 menos.",
      gulls: "Gaviotas. Si paras aquí, te quitan un paquete o 2 sellos.",
    },
  },

  prompt: {
    unspun: "Falta girar",
    afterSpin: "Disponible tras el giro",
    take: { spun: (number) => `Giro ${number}`, wake: (number) => `Estela ${number}` },
    either: (number) => `Ambos son ${number}`,
    sail: (amount) => `Avanza ${spaces(amount)}.`,
    leaves: (number) => `Deja ${number} en la estela`,
    buy: (piece, price) => `Comprar ${gear[piece].one} por ${stamps(price)}:`,
    with: (piece) => `con ${gear[piece].name.toLowerCase()}`,
    headStart: (amount) => `+${amount} de ventaja`,
    tooLate: "Ya no sirve",
    notDone: "No, gracias",
  },

  ahead: {
    water: "mar abierto",
    buoy: "una boya",
    fork: "otra boya",
    delivery: (amount) => `entrega +${amount}`,
    nothing_to_deliver: "sin paquete",
    salvage: "+1 paquete",
    chandlery: "tienda",
    nothing_to_buy: "sin compra",
    task: (amount) => `reto +${amount}`,
    gathering: (amount) => `fiesta +${amount}`,
    flotsam: "hallazgo",
    kelp: "luego −2",
    gulls_take_parcel: "−1 paquete",
    gulls_take_stamps: (amount) => (amount ? `gaviotas −${amount}` : "gaviotas"),
    sheltered: "gasta la lona",
    arrival: (amount) => (amount ? `Última Luz +${amount}` : "Última Luz"),
  },

  marram: {
    settingOut: {
      spin: "Lleva paquetes a las islas y cobra sellos. Gana quien más junte.",
      sail: "Avanza tu giro o la estela. El otro número, para quien sigue.",
    },
    headStart: (name, amount) => `${name} zarpa más tarde, con ${spaces(amount)} de ventaja.`,
    noChoice: "Timón y estela coinciden. Un problema menos.",
    yourSpin: (name) => `Turno de ${name}. El correo no se reparte solo.`,
    yours: {
      spin: "Te toca. El correo no se reparte solo.",
      sail: "Elige uno. El otro se queda en la estela.",
      lane: "¿Corto y con riesgo, o largo y con sueldo?",
      chandlery: "Uno por cliente. No hay devoluciones.",
      task: "La isla pide espectáculo. Puedes negarte.",
    },
    theirs: { ...shared.marram.theirs, sail: (name) => `${name} está eligiendo número.` },
    delivery: (island) => `Correo para ${island}. Casi seco.`,
    nothing_to_deliver: (island) => `Nada para ${island}. Saludan igual.`,
    salvage: "Un paquete a la deriva. Quien lo pesca lo reparte.",
    nothing_to_buy: "Sin espacio o sin sellos. El tendero suspira.",
    gathering: "Han pasado el sombrero.",
    flotsam: "Algo flota por ahí.",
    kelp: "Algas. No tienen prisa, y ese barco ya tampoco.",
    gulls_take_parcel: "Por ese firmaron las gaviotas.",
    gulls_take_stamps: "¿Sin paquete? Las gaviotas aceptan sellos.",
    nothingForGulls: "Ni paquete ni sellos. Las gaviotas se van con hambre.",
    sheltered: "La lona aguanta. Solo por esta vez.",
    arrival: "Última Luz. Hay café recién hecho.",
    tieBreak: (ahead, behind, arrived) =>
      `${ahead} empata a sellos con ${behind}, pero ${arrived ? "llegó antes" : "está más cerca de Última Luz"}.`,
    ending: {
      all_arrived: "Llegaron todos los barcos y casi todo el correo.",
      vote: "Las tripulaciones votaron por merendar.",
      ...shared.marram.ending,
    },
  },

  log: {
    spun: (name, number) => `${name} saca un ${number}.`,
    used: (name, piece) => `${name} usa ${gear[piece].one}.`,
    setSail: (name, amount, wake) => `${name} avanza ${amount} y deja ${wake} en la estela.`,
    lane: (name, lane) => `${name} va por ${lane === "channel" ? "el canal" : "la costa"}.`,
    delivery: (name, island, amount) => `${name} entrega en ${island} por ${stamps(amount)}.`,
    salvage: (name) => `${name} recoge un paquete del agua.`,
    gathering: (name, amount) => `${name} gana ${stamps(amount)} en una fiesta.`,
    declined: (name) => `${name} rechaza el reto.`,
    kelp: (name) => `${name} se enreda en las algas.`,
    gulls: (name, loss) => `Las gaviotas le quitan ${loss} a ${name}.`,
    nothingForGulls: (name) => `Las gaviotas no hallan qué quitarle a ${name}.`,
    sheltered: (name) => `La lona de ${name} evita un peligro.`,
    arrival: (name, place, amount) =>
      `${name} llega en ${ordinal(place)}${amount ? ` y gana ${stamps(amount)}` : ""}.`,
    found: (name, find) => `${name} encuentra ${find}.`,
    current: "una corriente de 2 casillas",
    bought: (name, piece) => `${name} compra ${gear[piece].one}.`,
    waited: (name, amount) => `${name} gana ${stamps(amount)} en Última Luz.`,
  },

  results: {
    placing: "Cuentan los sellos ganados hasta ahora.",
    heading: "De dónde salieron los sellos",
    earned: {
      start: "Al zarpar",
      deliveries: "Entregas",
      gatherings: "Fiestas",
      flotsam: "Restos",
      arrival: "Llegada",
      parcels: "Sin entregar",
      waiting: "Espera",
    },
    lost: { gear: "Aparejos", gulls: "Gaviotas" },
    moment: {
      start: () => "Mantuvo seco el correo",
      deliveries: (amount) => `Repartió por valor de ${stamps(amount)}`,
      gatherings: (amount) => `Sacó ${amount} a base de encanto`,
      flotsam: (amount) => `Pescó ${stamps(amount)} en el mar`,
      arrival: (amount) => `Corrió a la meta por ${stamps(amount)}`,
      parcels: () => "Sacó el correo a pasear",
      waiting: (amount) => `Ganó ${amount} desde la hamaca`,
    },
  },
};
