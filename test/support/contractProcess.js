/** Runs the contract models on the texts of standard input, outside Jest, whose Float32Array ONNX Runtime refuses. */
const { readFileSync } = require('node:fs');
const process = require('node:process');
const { embeddedContract } = require('../../dist/bench/embeddedContract');
const { ensureEncoder } = require('../../dist/inference/encoderFiles');
const { loadCategoryModel } = require('../../dist/inference/loadCategoryModel');
const { loadEncoder } = require('../../dist/inference/loadEncoder');
const { loadTypeModel } = require('../../dist/inference/loadTypeModel');
const { WordPieces } = require('../../dist/inference/WordPieces');
const { findCategories } = require('../../dist/ingest/contracts/categories/findCategories');
const { findType } = require('../../dist/ingest/contracts/types/findType');

async function main(wanted) {
  const folder = await ensureEncoder();
  const embed = await loadEncoder(folder, new WordPieces(folder));
  const model = await (wanted === 'type' ? loadTypeModel() : loadCategoryModel());
  const results = {};
  for (const [key, text] of Object.entries(JSON.parse(readFileSync(0, 'utf8')))) {
    const { structure, embedded } = await embeddedContract(text, embed);
    results[key] =
      wanted === 'type'
        ? ((await findType(structure, { embed, classifyType: model })) ?? null)
        : (await findCategories(structure, embedded, model)).map((categories, i) => ({
            text: structure.sentences[i].text,
            categories,
          }));
  }
  process.stdout.write(JSON.stringify(results));
}

main(process.argv[2]);
