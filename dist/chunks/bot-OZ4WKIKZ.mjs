import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  createBot
} from "./chunk-LIE2WMPK.mjs";
import "./chunk-O5AFYH6B.mjs";
import "./chunk-RVQSJBGV.mjs";
import "./chunk-EDCDDWNZ.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-P7MWG36L.mjs";
import "./chunk-QQ7H4P5D.mjs";
import "./chunk-CNHM5TRC.mjs";
import "./chunk-NYQHCFEB.mjs";
import "./chunk-2MOR3VQ3.mjs";
import "./chunk-GZJMDYPM.mjs";
import "./chunk-L7FWZ3WY.mjs";
import "./chunk-STIEC6IG.mjs";
import "./chunk-S7ELPOLH.mjs";
import "./chunk-AZQOFYVF.mjs";
import "./chunk-OG5LB4HM.mjs";
import "./chunk-GX5CXQKD.mjs";
import "./chunk-N5Q72WC3.mjs";
import "./chunk-V3KMRTUR.mjs";
import "./chunk-Y6ERASBB.mjs";
import "./chunk-PFKS4EYF.mjs";
import "./chunk-NDKIJBOO.mjs";
import "./chunk-EZIVZ3EM.mjs";
import "./chunk-GAYLT45F.mjs";
import "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-NA7GCKQ3.mjs";
import "./chunk-H2I4CDJ7.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-MQR4DVYG.mjs";
import "./chunk-4KPUWQR5.mjs";
import "./chunk-6OPL4ZIO.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-EX5CQYNK.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";
export {
  createBot
};
