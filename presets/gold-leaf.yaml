format: 1
description: Patterned gold
credit: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
  weight: 1.0
  code:
    fingerprint: cb5cb295616c174b
    picture: 58eb8c0f5177ad24
    ks: -10
    style-size: 512
    values: |
      LNW4P4CK/z4imTo/Xi46P0A0uj55wUw/fKYeP1hMj72ApsQ+LG+ZP2Tr3T90rpI/wUcfP1S5Nb7U
      L7o++KpGvoFydD+LTrU/lr2nP1tMyT+Pb2k/SEsLP3RohL6Eq5w/ho79P8fhgD8gdK4+6ihsP/7V
      1z4+nic/FjmlP2FipD8y4VA/qBdcPyiQ3T7Yz2c/2lioPj5oTD9MJgM+4JeRPzIhWz/IJxM/YGsa
      vn4lRj9Cf1I/1jAhPyE8mT/KeSk/jFFlPwI4Fz9B8k8/XvhhP8XyiD9yGZQ/XqToP8oAVz8mCGM/
      gGg6Pi5t5D580Wg/LhbpPoQzTj9gPTo/wtkSP1xXsz8byFM/wO5WP4Zlzj+iG4Q+1C6PP336JT8D
      MD0/8CiEP9aPzj55kyM/RP5JP/wJMT/gIWg/SlkKP5ReZT84cXs/5BMvP8VeSz/m4YI+0q/wP03L
      gj+gOhA/ZFz8PhgsUj6I9gJAQFYKQF8Qaz/m2vA+AFVtP9jRKD9qLOq+iNlRPhrLYD/sxHw+Cjdm
      PwFR4z98UKQ+NitsP1Y9Oj92BnU/ZyqJPwrp5z6IyoM+xORqPrAJ+j6TGlQ/CeN3P1Ohej+uXDc/
      JOoyP0/ojj+A558+YIMBPtzdeT94bSs/DuF+PzudZz+w4aU+7PVqvp1OIz94Dwo/SAaPP54LND8O
      sWs/3QKmP1uHkz9KOfM+i4MwP8qe8T44MLk9q0iyPzoflT73ras/ULXcPkA7Oj/oNCg/QvAhPwKt
      rj6zR1w/940GPzAQkD0CX7I/5DcfvymUBT/usF8/jMJ3P4wvgT/itv8+DM1tPwKmvD4reQdAQgA5
      P5jSkj/YscA90GM7P/DYcD+aNn8/xp8tv+J4VD+6zFA/+qv6PsE2KD/JNGk/21iHP9MDyz9t+sE/
      CXqdPwKKND854I4/gHWUPGT6YT9E76U//CuFP2A2PD9wHoo9lIQ7PyoFdT9ayOM/tM22PwgXSj8y
      NO4+dorfPthPmD9EolY/3dulPz3HAj9z8iw/6OMlP6dMWT/crVk/hlhGP65IZD8QSUk/TGkZP5Ak
      Uz8Im/Y+wME0P2imAT/BuGY/O0MHPxSYqT/li6M/VoNGP/C4Nj+2CVA/cuA/P9Xbiz8IVv4+btcq
      P3LRHj+NIGQ/WlstP4w/OD+nhWk/WgEmP1AGSj8q+Ew/1NdFP2Q8Fj9Mnj4/EHlWP+9Raz9qDzk/
      Tj4dP2f6AD+UsUA+OPEqPzZabD9CSzo/IorsPrx1Tz/cbjM/1kBZP4MHIz9Yl04/+lc+Pym1aj9F
      w3o/+C/4Pm//HT/ary4/xX9iPw2RUD/pVGg/1VEZP3Zmfz+y+HY/hiYiP2p6IT+K4jQ/LeJkP66j
      Dz9MQ7g+UDU+P1fseT9iKD8//P0kPwBoNT+FeW8/oBUDPy4RIT9k744/7C78PnAlPj+MOoY+StE7
      P3z1Pz9O2T8/jAoNP3z36j7ioxA/Njw8P96rPz+y9YE/zNIFP7wsFT8k4GU/PN4HP4rGaz/mW0o/
      5mQuP1FLfz/u5Tk/AGEhPwIYTD/krxM/lnZGPz6QvD46/6A+z6oDP9g5CD+momY/EhomPxrtPT/Q
      5i0/kHEVP2bcOj91+DI/gfIqP/T6Iz9Ea9Q+EAVcP2yTJj4uXEw/U7BbP1sJTz/kuDQ/uyV9Pz5N
      HT+Ol04/9nTCPvQ1GT8eTfk+rNxWP/KMOj+8azU/VaZ6P+YvAz+687c+r2FTP+qB1z5Is3g/qWWM
      P9r12T7iEAs/p61mP38nXT/6uj0/4jc+P8NmOT/6HXg/OjmSP51Eij9ArjM/zH5eP/YhWj9uGnE/
      9+2nP6VPWz8NSHc/5oYjP8nUbz8mG1A/OfdUP2YsID96C0Q/hK9mP4eWjT9Zcyg/zJF0P5qtQT/4
      FIA/CfdxP11fYD9IY2I/w8NxP1woYz86Yi8/gAVPP4bOVz9iJkQ/WU86P3FATD/wb2c//khmP+PH
      ez9HbXM/UDdCP+ozXT8isEg/wLBOP4SmND/ROj0/RU84P3zjQT/R+3U/7CTkPij7Wj/rjjE/Nltq
      P0rcWD88fUU/vLZvP0QgWj9mjy0/Hz2QP0qHTD9QlJE/HK5XP18Emz8kKgY/J5tTP2aYIT+TwR8/
      BewjP3TvTz+3g0I/EgjRPptuIT/+vkQ/dmzHP+YxLT/EO2w/Iv1NP+NAdT88Qxs/1WF9P4GPgT/h
      pnw/UAU2P7q6Qj91slo/0BBVP47KKT9+e+s+q3dfPzoTMz8xxFw/TSmAP9tIfD/aW2I/98gqP/Mb
      JD9uSU4/cuIkP80+XD9iEIU/HY40P/bTMj97eW4/cFxNP9NqXj9W5jY/gjweP1QdUj8/BEM/LDo7
      Px6Tjj/im1g/Dx1qP4HOYz9E1Bw/dO4bPx5lYz9kez8/doUXP/iq7j7tvX8/UO5BP8aUTz95QHs/
      0gBQP1IDJT/+Oow/M041P+LjHT/dUos/+oFcPzKgiD99pkA/t0pdP5bdOD/IlXQ/3M5OP9TYST/A
      TUk/S+JUP3DySz9DAlg/BRxeP5jVUT+YpoM/jTtAP7/pgD9IBT4/zMV7PzLdGz8Mdz8/61sNPxSD
      Yj8iQUI/0myHP6ZFQj9W2Fc/LM8yPyy0gj+2Mlg/hGshPx36KD8CpVo/ZeBNPw18Sj91MlI/MvxY
      P3ePMz+JH1M/iK0rP3yETj9CP3w/LUAcP5DlMj+1AlU/ejeAP1u+Nz+JDxk/hFdiPwKUST9/9YM/
      KEuBPwBEFz86uS0/dPVgP9fjbj9hVWs/Sf1MP6idJz97Llk/uCqiP5c8pD9XP4Q/T45SPwLDMD/L
      Pkk/gsgrP067cz9eJic/YrxQP8lnaj+tRW4/r10VP/B1Sj8qByk/fvmJP51eTj90ilc/G+ByP8Bl
      nD+cRpM/HblEP0N2VD+H0kk/VXNDP5ZnnT8Z30Y/TLY0P541Sj/SlQY/oqJoP5yULD9yElA/phck
      P8MiPD/Rajc/cjgqPzadIT/YOh8/alQ+Pz61LD+4KnU/Z19PP4SrWz+SR0E/ztRHPy9goz8pZEo/
      1wycP2NXgD9WynY/05N0PzocNz82myc/DHlGP6f9oj8a4kc/2n9gP88emj9Se68/qjmgPzYNlj9b
      ylc/8mudP7bXaD/i+AE/9GyUP4/IPj+OhoU/7o+DPx5t7z8t4F0/GDFXP13llj/zP3A/e92OP584
      fT9OAos/0EBEP5ypkj9f6oI/7W9SPwjO5z4+Emg/JPmbP1XAxj8cn7w/e5SoPzg1ED8D2L8/55iX
      P9a/cD9l7xw/yDqaPz9YTT8WWaM/pUZcPx94kj+deXE/IrPMP8TZsT5ifaA/Xt0wPwPznD9ZM4M/
      +GeGP2Bukj+egdA+yy6bP/I5+T7JRVQ/pXZRP56KpT+CQ4I/wjB5P6E0iz+Y35k/kUBLPx7nnz/a
      RIg/RSNuP8QLKD+p5YI/coU6P8AWlD8f+So/WEKKPyteVT8mfmE/jkwWP3ayfT8gkdg+EYazP8Tp
      ND+pso4//KF9P0u0bz+jgpQ/Qf9VP9zBED9pNV8/c9ySP51aUj/gkpI/xGFJP2LUcD8QJdQ/fMyu
      P3DnHj+WHRU/NPlNP0s8aj/ffEU/5neZP/YOVD+woig/FHprP0Ixcz/hwUI/1vpyP2tMiD982lE/
      kJqLP55zKT8qQ2I/+GU2PyTljz/mHIY/6ZkpP+zVRT8clWA/gCaHPyNmPj+2b04/uOXiPiPchj+f
      /YI/IvKFP3gSST9aWXY/W4BwPxavJT9gk5A/AoCuP6yncj/8j4s/CBKAP8pXqD8FYGo/lJDEP6n9
      eT83Z5E/HUSYP5BcVj+j7Io/8c51PzjMuT+C22s/TEVSPzlLkD8NpZY/ggSAP4snyT+av1M/xpk1
      P6j2+T4W/So/PGl2PyUDkj/BO0U/OvWoP/SynT/kraQ/xAKdPw9ghD82jrQ/yOVlP1nVgT8K/pM/
      bs2SPzIZZT9gJYg/8sFdP7Kqfj/afnw/qKhQP79Xiz8X+JA/VribP1OTjT/Qgmg/MV6JPyNzrz+Q
      FkQ/8QCTP4LwkT888oQ/zm+WP1TBaD+mylU/8CqIPhR2tT9a4RQ/mJBZP7MVhj/QXxo/9u8fP8OP
      jT/sSJY/oSyePwi+WD8Gw60/atmtPrK3gz/qtVE/hKaZPvm7YD+m5xA/l6gaP0+Tmz9udqY+1ka6
      PhgIeD70Jg8/xuduPxAVID/vxos/f1qUP7tsbz/QaUY+yCyUPX4TQz8XswE/4aSHP4Rauj6+55M+
      axZHPwhCFj+rF4Q/4xeSP9oJ0z82ZBs/VDKdP5B84j4KVak/8rKBP4oAzz+iN/8/t7r9P0TPzj+U
      1ko/xAOKPx5OpD9dakE/r2JWP2JPiT+VBQZAU27OP8NPij8ohL0/RKmYP0BKtz/n4n8/k9IcPzgH
      xT8jqGM/xhnvPy6ixz+UkbY/0LixP/11WL3Tise9PadLPRxdAr6APAe9X8PWveS/9DwQLZa9zPPB
      OkJCjL4rH++8PuwmvqEiAD8r8lc7dAhOPAFWP75qhly+AKkmvpQlAD6hbYa9ONZ/vU8jQz03L+q9
      DYvyPQtZlr1Ss4O9UslqvuxDBL4igNA87ZyBPZ6eA74BsOC9rMoWO1Ydsj3gV6I81YElPhywRr7e
      kIw9rxWEPokf3L3T0Cm+88kWPQojYTyU2A++p4c9vlOphb4U3Yu9cinAvFEGu72Qu/m9ZBJAvf8w
      2j4t85A+/jp5PMp0HT6QcE09pfu6PcIQMD0LYH++8ZbnO10fKr4d1NE+l3dFvhbPyb2Seqy8Ccm4
      vg5AA768CFA96u+PPYFgEbwSfaw8CJ7NvYQMQL7IGru9Yz+mPZJQgL6QjUg9beZ5vl1DhL0JcVc8
      Wi6gvcw//71STdW8sM2JvVR7qL374ou+QYG0PdUAGrySkoU+uTkUvmpqPz7e2l49841BvWu7Fr4n
      FQ++tSwIvmG0Lb739we+eNIBvlqKs70Jhcu9AkQSvthj/z3kOwy+Upkfvp7BtD2AkPe9FE7RvYJ1
      570Lztk9yt+7vXH5xz1u8wC+DUbOPe81kb54II4+3c5aPrBnVb7yHy28mBIQPrUFKz7U76Q+k52g
      uwD0br707Ma9CHr1vSJZ1ry6o+G99pInvnlqj73/tpy9wMOhvqvePr1OtS2+20sovmxVBL4QjiK+
      WGCvviSep72xUG29AamRvQDgh7l2OnC+gCfevKLgP74/XRy9pwa6vawP0L0qpT++bNNLvuyZcD0R
      B0m+skD3vfGr973Y+mu9LuoLvhkDhLxPEb+97fpDvhdTFr5HLsS93s4Avoawxr2C0qm+Jl2xvWG1
      Jb43FNy997/MveUOab2ErJy9Zp1JvSeE+b3Yu5G9fgcAPnC4NT0tPEM8NISrvVa7E70QLH69hM3w
      vb/J071jMxM+CLg/vmABTL5cMke9V0kNvpx5a723Xqe976ejvbEsOD77sii9FBm9vaBCLL4glRi9
      gzF/vkGRRj3wSwK+v+SrvZOqoL1caom+LZWmvUjdHr6ZNiA+Vkz1vWvlKr5h42y+vJeTvqZNOb37
      nfK9Q/37vIuJ1Ly0lOq99IFSvTiTHbwxdXS+WigBvuljqL1sR4u9dBtJPUjJbL2TIQq+ZvHGvQb1
      NL6PLbi9tQENvYI0G74uYoG+c/gpviB9O72JtEg9kshvvsvSL74Y3be8fZwUvk1jPr5RjyO+WTYc
      vjjnsr0LmXK+CXE0u/x8A72acjG+AOnovKsBFL76wQG+oiyjPU3TqbwpSCK+RiNsvuXF/T2lVhe8
      fPNQvji9Ojx3Dhe+RgGHvViu/b3+tJu9jPMbvqHUQr5pWyu+kZETve4RHr6oLtu9CLL6O7lTuzyJ
      e5O++sWAvYSLUL0uK6M7yU9DvaXzDL0oAOk97yhLvmZ2x733Yx2++zdPvgWvUDwi5s47WjpnvDCd
      D7xaLZS9M0QNPA/PAb1szSu++tKEPbKZpz3QqES+QMUivm9eXT1WFuO9GgPJvHJEi76EVqS97PcL
      vrv6172SP5Y9hoiLOy6zMb5yPCO7xZkwvvEqtr1Y0im+0TyjvQiDvr3zpZa9HDpEvaXNAL5je/W9
      X4YePWiVET6yakm9NH4OPcJp7L3HEyc9iqO4vO7hxr266Cu97dKJPLCH+DsbUkK928qVvdWxNb7E
      j5C+tcMtvMtLeb03ktK93ZI3PT0/R76/L/G9SXotvsSQhbt99wO9wm6Hvb71l7tp+ke+U7bDvdZt
      ML7DIBy9FClBPm61/L2Bzos8dOxfPM1kKr7LHC6+cUicvWOfEz7Y2Ho80s+xvbcSkr1XGju9MVW8
      PBvABr0Wpns9DqOOPIWCDb18OvE6P9KmvDWEfL2kl+a9TVI8vb5NWL3suHa+FstWvtfvq71zTyq9
      +/JzPRszL76L0AK9444jPMaNAr5DZEG9ZGKWvRQjnbyscDM9SB4Pvj+Tq71CYxa92FUvvSYGiT28
      ZLa935DXPVtPzrvjPQa+bEEBvkQo4r0jRJi7s3RlPqVFeb2x80Y+lVwPvXNKJr4iniU+oywuPkOp
      370Hhjw9mNGKvkaTPL6TjRg+4PTwvhWTeL01sN2+lAAOvvvKmL6U8pY8GxcSPschhj0q8pM9Zdgt
      Pk7+jb5XjH2+UOwuvpj1KT7Wu9++UDsrPj+ddT2Oy3E9L0QpvjIOg70DaUw+PAyvvmEti733Z8k+
      5UKvvdtouzvRnce8dq84vaW+TD5q9p69mLuNvSgF6z0FUYc9hzgpviiNYz6e9K46JqwDPk31m74n
      THw9CJaTvnK3rLv1NYC+kNXWPWEYpL5Xi/A9VZbVPU2HGj4Us+o9eHtvvjtItLyn6hi+KC6VvkCd
      IbyaTyO++JNAPr0ecb7wcCY5D/2uvtiF3j3SpAm/3RAwvuiXOT4e8n2+GQ7CvfXQTz1dZ/i9VfSg
      vqAHDL20ER2+xX7zvmuU1b4EqWu9I3mVvvXKezxHq+g9XhLJvY0J3LwRPTu96XxmvknuqL5SXtu9
      qb/Qvn0mcr7TKVq+Nv2mvRzryb5krGC+E46PPoN8d7pHq6q+7lypvq/DXb2og6O+IAO4PpBNvzxb
      ju6+BeGGvgtmrL2WrQq+3BGNvolJpb1a4H6+NHAcvoHHgr6fm0e+VY82viGsFL5Wcme9Iz4ivQlB
      WD1POLw8hIGUvSMhYb5smGM+bdm4vS1gWD5Pzg8+rZZFPgXH1b1nJ0+927WKPaD1nb3MMMU89cYp
      vYvy8L0EAes+l09dPrLBOD666ig/mBPovZM1ez3/zJE6RK6pPs0oAb4U2E0+7ee5vk9xb7tAw9s+
      geQePj3Q7z3GhwA+73sUvm0oPD3NpHG+d/GzPn8d1z7cp4y9+oMCPQHTbz5sTfk8EX8nvj6XfD4u
      PDQ+JQLBPH4VfjwNueg+5Vgavo39jD7GQT6+8LgIvlE5kT0tB3I+FErZPUcfWj7c5zs9YGCPPnVb
      pD0tdI8+zCAxvhz6Wz5SCwU+BkQHvW6wMbzZtmU+tAi0vkGE+713mBg9wNh/PvHKfb7p5FS+3KdC
      vvv89r0PCus+NF/jvdUnor6AhYW+75zjPU0SFb8HWw6/pF2TvTpGRL6n8pK+T2sTPnG1nj6IkYC+
      4bMWv3B6zz4kCcm9VwP2vq0stb62UiY99x/CvecDQj+PGPE9xWmuOz0yDj+hzp6+qGmKvdn+rL6F
      Swa/C9iAvxKNQr3yi8I8SUCmvi+Shb48V7i+SamIPkwgXz7JSYA+ciegvq34lb4/lNG+xkqJPltZ
      hL1qo6q+7CT2vMYTPr5Yg7w+5hD8vm4Iij7+vdC9kxBIvmcJID4Zch2/g0FkvuBtU74ksUm+OXhS
      v+kWrD71Lr89/kD8Pf65z74wzDE+e8DbPbiC4Dx9wNs9bID+PSOjjD3AguA8I6OMPXwOJT5cZiQ/
      HuTtPkROcT4=
