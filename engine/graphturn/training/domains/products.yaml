- subject: product
  object: number
  names: [price, unitPrice, list_price, cost, retail_price]
  inverse: []
  ask_object: ["how much (is {s}|does {s} cost)", "what is the price of {s}", "what does {s} (sell|go) for", "how (expensive|cheap) is {s}", "what do you charge for {s}", "{s} price", "what will i pay for {s}"]
  ask_subject: ["what costs {o}", "which (products|items) are priced at {o}", "what can i (get|buy) for {o}"]
  the_subject: ["the products that cost {o}", "the items priced at {o}"]
  check: ["does {s} cost {o}", "can i get {s} for {o}"]

- subject: product
  object: brand
  names: [brand, manufacturer, madeBy, maker]
  inverse: [products, makes]
  ask_object: ["what brand is {s}", "who (makes|manufactures) {s}", "which company is behind {s}", "whose (logo|name) is on {s}", "what label is {s} sold under", "{s} brand", "who is {s} by"]
  ask_subject: ["what does {o} make", "(list|show) [all] {o} products", "what do you have (from|by) {o}"]
  the_object: ["the (brand|maker) of {s}", "the company behind {s}"]
  the_subject: ["the products made by {o}", "the items from {o}"]
  check: ["is {s} made by {o}", "is {s} (a|an) {o} product"]

- subject: product
  object: category
  names: [category, productType, department, listed_under]
  inverse: [items, hasProduct]
  ask_object: ["(what|which) category is {s} in", "what (kind|type|sort) of (item|thing) is {s}", "which (aisle|section) has {s}", "where is {s} listed in the catalogue", "what department does {s} belong to", "{s} category", "how is {s} classified"]
  ask_subject: ["what is in the {o} (category|section)", "(show|list) the products under {o}", "what {o} do you (sell|carry)"]
  the_object: ["the category of {s}", "the section {s} is in"]
  the_subject: ["the products in {o}", "the items listed under {o}"]
  check: ["is {s} in the {o} category", "is {s} listed under {o}"]

- subject: product
  object: number
  names: [stock, quantityOnHand, inventory_level, units_available]
  inverse: []
  ask_object: ["how many {s} are (in stock|left)", "what is the (stock|inventory) level of {s}", "how many {s} do (we|you) have", "how many units of {s} are available", "{s} stock", "how many {s} remain on the shelf", "what is our supply of {s}"]
  ask_subject: ["which products have {o} in stock", "what do we have {o} (of|units of)", "which items have {o} left"]
  the_subject: ["the products with {o} in stock", "the items with {o} left"]
  check: ["are there {o} of {s} in stock", "do we have {o} of {s} left"]

- subject: product
  object: color
  names: [color, colour, availableColors, finish]
  inverse: [color_of]
  ask_object: ["what (color|colour) is {s}", "which (colors|shades) does {s} come in", "is {s} black or white or what", "what hue is {s}", "what finishes are there for {s}", "{s} colour", "what tones can i get {s} in"]
  ask_subject: ["what comes in {o}", "which products are {o} in color", "show me {o} colored items"]
  the_object: ["the color of {s}", "the shades {s} comes in"]
  the_subject: ["the products that come in {o}", "the {o} colored items"]
  check: ["does {s} come in {o}", "is the color of {s} {o}"]

- subject: product
  object: material
  names: [material, made_of, fabric, composition]
  inverse: [material_of]
  ask_object: ["what is {s} made (of|from)", "what (material|fabric) is {s}", "what is the composition of {s}", "is {s} wood or plastic or what", "what does {s} consist of", "{s} material", "what stuff went into {s}"]
  ask_subject: ["what is made (of|from) {o}", "which products use {o} as material", "show me items crafted from {o}"]
  the_object: ["the material of {s}", "what {s} consists of"]
  the_subject: ["the products made of {o}", "the items crafted from {o}"]
  check: ["is {s} made of {o}", "is the material of {s} {o}"]

- subject: product
  object: product
  names: [accessories, hasAccessory, add_on, compatible_extras]
  inverse: [accessory_for, fits]
  ask_object: ["what accessories are there for {s}", "what (goes|can i use) with {s}", "which add ons fit {s}", "what extras can i get for {s}", "what attaches to {s}", "{s} accessories", "what else should i buy for my {s}"]
  ask_subject: ["what is {o} an accessory for", "what does {o} (fit|attach to)", "which products is {o} meant for"]
  the_object: ["the accessories for {s}", "the extras that fit {s}"]
  the_subject: ["the products {o} fits", "the items {o} is an accessory for"]
  check: ["is {o} an accessory for {s}", "does {o} fit {s}"]

- subject: product
  object: number
  names: [warranty, warrantyMonths, guarantee_period]
  inverse: []
  ask_object: ["how long is the (warranty|guarantee) on {s}", "what warranty does {s} (have|come with)", "how many months is {s} covered", "for how long are repairs to {s} free", "{s} warranty", "how long am i protected if {s} breaks", "what is the coverage period of {s}"]
  ask_subject: ["which products have a {o} month warranty", "what is covered for {o} months", "list items guaranteed for {o}"]
  the_subject: ["the products with a warranty of {o}", "the items covered for {o} months"]
  check: ["does {s} have a {o} month warranty", "is {s} covered for {o} months"]

- subject: product
  object: seller
  names: [sold_by, seller, vendor, offeredBy, retailer]
  inverse: [sells, offers]
  ask_object: ["who sells {s}", "where can i (buy|get) {s}", "which (shops|stores) (carry|have) {s}", "who is the (seller|vendor) of {s}", "who offers {s}", "where do i order {s} from", "retailers for {s}"]
  ask_subject: ["what does {o} (sell|offer)", "what can i (buy|order) from {o}", "which items does {o} carry"]
  the_object: ["the seller of {s}", "the shops that carry {s}"]
  the_subject: ["the products sold by {o}", "the items {o} carries"]
  check: ["does {o} sell {s}", "can i buy {s} from {o}"]

- subject: product
  object: text
  names: [sku, itemCode, article_number, product_id]
  inverse: []
  ask_object: ["what is the sku (of|for) {s}", "what is {s}'s (item code|article number)", "which identifier does {s} have", "what reference do i quote to order {s}", "{s} product id", "what do i scan for {s}", "what is the catalogue number of {s}"]
  ask_subject: ["which product has the sku {o}", "what is (item|article) number {o}", "look up the reference {o}"]
  the_subject: ["the product with the sku {o}", "the item with the reference {o}"]
  check: ["is {o} the sku of {s}", "does {s} have the code {o}"]
