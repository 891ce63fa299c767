format: 1
description: Prussian blue woodblock on cream
credit: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: 630bcdde3334a316
    ks: -10
    style-size: 512
    values: |
      7Ry8P7wWbD5AmFI/kttLP8p42z4uhSU/SIo/P0r1y76YT5A+dEibPw9DAkAYUIQ/NKEmP2RFNr5I
      DXM+gPqwvZWneT/9RKs/TqR/P3jbzj8Agkg/7P9rPqhLEr7qxYg/z8HuP3gobz+0uso+6NdmP3ov
      lD4IMu0+0PLYP+jkaj7c+y0/tV1BP+sMIz9l0QM/iObSPaCF0z5Q35Y969hpP/i6aT/urxY/8MmQ
      vcNbAj/Yi8g/UrK3PvyKdj+8zCA/wEq1Pjn+Bj9wyyw/2pwgP+gybT/NQtc/ahSLPxuxZD9UCJ8/
      7FcAP6AM0j5NWFw/lAAWP8h6Nz8/mR0/gr4QPwAcaj+IVFg/gfxJP3bv3j8gm4Y8K1V6PySk9T6I
      XUA/r+BfP2g8aT68p8U+FGw8P4bSBD8NYZ0/sFcWP8ZOYT+DwIM/0a5IP2AVKj/qtIM+KykJQDWW
      ez/0wNM+Q44uP4Kihz5yt9Q/hKUOQIN+GT+wWo8+OGRQPwQgCT8IL96+CEZEPnw3cj/CDMk+S10g
      P32Hxj/t+go/luzFP6szej8GMTU/uT2LPwBkAD8IEZQ+wPXyPcw6uD4XTBM/qpdHP+yCUT8EEAw/
      ZrpQP/7UkD9oBFM+EOHavedbLD9y6Ss/wyWIPzd0aj9As8o+sId8vpncAT9qo+I+6PLFP7NROz/C
      kXY/m32lP+3Jhz/A/Qk/VPv5Ph7p4z6AhcC7TYD+P6ivRD6bsEk/elTdPrlVPj85hC8/x+AIP/bq
      kz6cpXU/wJIpPxhr+j3UNrc/K9gPwIr7jj4y0q4+FVdsP/EYkD96kBg/dgycP1JthT5wJdU/nBv4
      PlVJkT/AOyo9JxckP/a3bT/AOCg/3zedv73BLD9F+1g/dt4HPxi6vz7SEVI/j6ymPyxC0z/z89g/
      G4ODPzRxLD/GSEs/EEPWPZwWIz+iJs8/giKrP/DniD8gDwK+nx8PP6wAHD8qnfc/Ut1HQP8Fcz+2
      FZ0+5IU3PqQwXD9un1w/CM8CQEA4pz5F2Ac/NXl8P+oqTj/08DA/Z8GDPx1vLj9edV8/89JKP03N
      SD/0qiA/1JvOPqiPQj/4VVo/3/KAP9tnuj9i+sA/hP0pP3YFKz+0UTY/7ANeP6nygT+eBlU/XPMW
      P4fQEj/HgkI/VK9oP1hafz9c7Ho/jI0YP87KET8pszQ/f3NKP2h+7z4X0ho/9GJFP3iqRD/KRLA/
      +FEuP+haMT+VrEc//0N9PySiaz826jI/phwvP+boHj/LqV0/CfZgP/LCRT8iuBc/pBhmP/CTST/z
      y1w/6nRZP1gspT5k0kA/Rp8xP7wDUz/d5Fg/iRlyP+iHEz9IMHY/LssnP7d2Ej+UAys/YHtSP8zo
      mz5qHxs/hNMhP36fSD846+w+9AYcP8jtMT94uRs/yE65PvIGND9cpZE/qxVKP3GXOT8SDAY/auJ7
      P/MvPT8eeVY/fUWGP+Cx7T70g1M/TLkoP6siLT+Ag0k/mDc8P6G2Sj+abzg/YFb6PvrlST9EA4Q/
      NKgaPwsahj+gq1U/4hQtPyktTz9wGvY+2IYfP6Y0qj5AtCM/pK0qPxBYKT88OTE/cBtSPqzhSz/Y
      SQs/1OENP0ANGD9b4yI/3MM3P94oNz9OB/M+X21gPxTy2j7IjQk/k8RWP/t3fD9niVg/bO82Pxpv
      ID+ieD0/tkXgPgw+Kz/kWiY/qjxbP8qHLz9APSk/Vr52P27TPT/eNUo/rNhNPxAUGT/3am8/X/mS
      P5b3TT+7jR0/nKV9P2wWmz8vaUk/FMdLP9UuYz9QAYM/4giNP2qYhT/KO1I/vtyAP/DHRz+aBWg/
      moaJP27IVT/knWg/8pZIP4TyWD87eIY/byktP9+nRT92SD4/T/p6P3sehz+GQlg/7zZ6P6ATYD+c
      410/dpqSP/pKhT+yqm4/H4WGP504gz/ewlE/JRBbP4VWRT9UlSs/hCc4P83vHz+iaWc/6q1mP253
      UD+aBpI/qidLP2IAeD/Pd1I/6g1HPz7cOj90324/v3NdPxJWIz/m5Ik/bgxCPzESXD+OPG0/uXCP
      P0W+oD/MVF4/UPOiP15PdD9eY1k/x2+SP4AdZT9W+6Y/gkpKPwVWlz/VnG8/cB99P8g0UD9tZkU/
      PgAzP6FrXz+GDXU/TDf/PkL3Oj+Q4lo/z7WYP2BfOT/qyoQ/VW+PPzlJcz8gRV4/CBB9P16/dj9g
      CGI/KJcqP9UHgz9gwmY/u/FuP3Q+SD8S5RU/A69OP7ZUPj/vNXw/lc+FP3vFhT/DSJs/isoqP0Yi
      VD+dfXw/w7xiP0EUfD+iBUI/+bhYPwjkUD8H4W4/QbqFP0iyaz/fk10/AGJiP962Xz+gv1o/1SN3
      Pyazlz89vI0/IV9gP1KoYD+0Sh8/HsJOP3o7Xj92UUc/eolGP0/kJD+RUHI/OOpWP27zbz8XMVY/
      /Ul/P6eYJT/iS7Q/YmszP8RjOz9MYIk/utRiP90Mgz8izFg/wxRTPzBsUD+k14k/qK9fP091oT+M
      cGE/HJ04P+22TD/Nv2w/TRRWP56QKD82qHo/IUeJPwQriD9MjF8/+75kP+/dTT/VBDk/FsYOP/y2
      hT99HG8/qs2NP5OEUz/EOFk/yHdVP2hFbT9nNXM/JMhIPyvVUD/JRHk/8zFsP/YcZD+sqU0/r99E
      PzLsgT84zj0/HM1aPzdTSz+kDmU/dfBBP2SuUT8Yy2I/DYmBPymEZj/GP20/xKmFP6oQTj9umLc/
      jqKKPwIrQj9coUk/0/t5P1/mYz8EbmY/0fqAPyF9Wj9dkmE/bFShP+WamD9PJ4Q/GupqP5LQWj8j
      Lls/1lk0P8INfj/Oji0/vr9bP3hYfj93QXg/9rRKP0mgcz+w22s/W2Z4Pw/bZD8PVWk/cRKLP7ms
      oj/cKWs/WrVZP1OMcj+1wGw//U1jPxrrlj/+ti4/6+tlP0jCOT/xVmc/JophPxzNTD+Jlkw/uilK
      P45YYj9NOYM/rRxGPxITTD9uhSU/NxR4P357PT+wVW4//GhmP3kDij9GwkQ/ztE7PySwmD9Okjg/
      nK2aP9eedj+VUn8/a2NsP54ycT9Vu08/AioaP1WVgz+kV0o/MFhCP77Haj8DRn8/ryK8P9jkkD8j
      k1g/c92DP0XLMD9QdTE/xmFvP8RagT9YzmM/hiKOP9hrDkBKnn4/2VWEP32hjD9oiZs/m0pvP5qU
      dj83tbE/DU5UP9htdD+dM08/FBZmP3iSVj/0vU8/S3ZhP3GhtD9sm50/tZOMP/E6MT8Y/ac/Otyb
      P9rcSz/vLU0/I4BwP2jCfD8GZZY/zfVcP4ygkD/L3k0/T5FqP7gmPj/21Lk/tLspP/PwgD9LNZU/
      y5uBP+2vfj+UJgA/ChuVP/unGj+/rzI/G/wJPzaHcD+eDFY/5PFNP7ZXdT/w5oQ/AkcvP8iUzz+E
      tWc/zkiTP/+6VD9VjXE/LmqPPzTSqT9IsVo/CzN+P3FehT9IeJo/zGxbPxMUXT+6+00/UtSTP6up
      gj9r76k/W7eOP04BOj+UE7Y/Qfe0Pzz+Yz9iWUk/xElcP7CynT/KTUw/Zqc2Px+YZz80gv0/Hs/M
      PyI6NT+SwyY/A9pGPybLgD/m+Ds/49CpP0hRUT8ppA0/FFI4P/iobT9mObE/yXh9P2P0cD8cK9Q/
      YEdkPytIRD9O3IE/RVZKP7w1TT9gp5k/AZEbP/YiMj/L8D4/I1twPwBolz+0HU4/q52LP4ihVj8s
      VGE/r41tP5hZWT/W+Wc/S8GJP1LeCD+SsmI/ffWNPwpDgz8oULY/AnooP+Bfsj+S54U/HU29P22l
      dD+CMDg/9grLP3F7fT+iK2g/6CdOP5jHwj9is10/auixP5VShD9RK4k/DZeHP5CX5T+qSTo/nRFi
      P8yaIj8ECjM/H0RYP6EzhD98Szg/mljJP4QQmz+P2JQ/DyucP8QRIz8vVco/XEs9PzmrQT9iDWc/
      F8WKPxbiiT/OAkQ/j1dcP7TDlT9B5r0/auOnP42Flz/M36w+go+YP7QP0D8lP4c/TkV1P+14xj+2
      lVA/jp6DP6T7mT97rtY/kGIwP1VLgj+d5ok/o7olPxfViD+/HYw/2UMzP7VFfT+QJDc/mOzjPWS/
      qD95P7A/gmWSPyQANT509wQ/0oz9PubsBj+q0ps+LScDP7zwqD+GVyE/QOUgP0bbkj+e84A+AIGn
      PqDkEr1hFhc/BnSPPyBB3T1dipE/AL75PkAAqz+s3r0+QOHOPdh/OD7oLNQ9XGq6Pjgjxj0spEg/
      TV4TPySqdj6+cuU/sGlqP2yevz/x3IM/L59GP2hpFz/R6og/xO/BP+Uy5z8U7glA470QQNRlsj/K
      apI/EY2sP5Phvj8Ywws/1sv2PjtNWT8cvBJAoELoP7ocMj8FwOk/qDBjP4SE7D/YzhE/qN0MPpo9
      sD/28rk+f0kNQD1DSz8YKZM/FvT7P6xMij7cNL29ofI0PpVM5L0LWFO+olSrviu847ytcA++nd9U
      vlF3XD5SMS891sSJvsLmej7e2HY8PMKjvYPJYL6WbK6+OkRsvoP/vLxK1Nq9zZDIPEtEAr3sPne+
      I4LTvSXDTr43s5a8lGuDvpT6i75+1Mu+KYy9PJJqkr3vGAu+cdJUveL3kr7nZfC9InANP0fhmL7j
      +Wg+mATXPtLdCL6XNce8ReQnvgUxxj3M7ki+35QcviG2k74PWpe+/yCLvViM0701a3e+k2F+vkXS
      5D5BK+2+NZVIPgML7z3dAn898D7APOY/ZLz5AtC+jw0HPoY0gb5auBc+eS2Zvia8KL5JlJ2+Uzq+
      vpkNVr7Br5i9JJ1Xvj8EZL6EfsU9j8+9vm4Mbr0dW7C9vwrpvT9j5z1+XAw8rRAavq8W772O+lS+
      LyFePerdqrzYPLW+MhxGvb6Xk75OQbi+omgnvQG+pLsrG7E+TCWQvkFOwb7gvfq9IwVNvm94iL4k
      1AW+dQMVvOa0C76rUwk8eOAqvpFITL5ThM69MeW3vn2/8Dz2Gmi8LjgUPLkMDz9DNFq+PkhavnNo
      wL07WYO902rIvYpISb7scjm+L/aAvr3jo75wg0Q++pdsPbaXWb4yvbO9bBGFPD1ZCD5VqFw+UNEi
      vlF2Nb5ks0u+BvGhvTqNKb5m2Ym+fNoPvhX/wrxGy3o+OIyTvmuTjb1GpXK+2X77vdUFJT3VrRq+
      Y5wuvu7CTbzvdmO9WYyIvlRhTL7mjiO+ceRfvTwZBL4SzEa+NZwRvrelyz2JhT6+Se5BvpOsKT2f
      xzi+33RAvUQdX75p3Z69AGQZvnqXiL4BvIy9SX/pvZwy+r3j/c+9l9gsvmb/y73dx9++7zoxvllt
      Wr2Tg+q9pU4Qvsg3+ryr7Te9UK+ovEorAb66EPm9aB6ovRBRWL7orQC+nX5cvh5wZb5KFTi+RuG4
      vXpaq74Xdci9uiu1vcdcdr7eQuW9HdYGvojtm735aAS+P+NDvldBtz1KSz699Y7IvdIQYb5B19e9
      YSxnvpRFAD6mBi2+Nbi4vX6SG72kR4u+zPyTPVciOr7MVKk82l7tvcylQbxVPUW++5ZDvnMNs70j
      j4+9gahLvZwAsb6wmOi9ZbgOviIBYLuQ+R6+LP2YvcLW3D0sHfG9i5prvonD/r2Px3e+5HcGvrpl
      eb6BgMc98V+bvVAriL3hqM+98/AQvmtGBb53r7O+/SkhvhIPIL4Zz0M8ZT1jPTapML7A50y99Uod
      vt6hdr0FpDS+GucVvqhhgL0tCFW+jcOWPaGBpj13VA29oQTHPTFH+7213Ge+WzlQvoKY5rtZyry9
      LwcJvnfh8r3F9CG+r6JzvcIwE74vws697sFivs2dxrxvEP29t2mzvb6Ep72zski9oY4EPIBTRTz+
      JrW+otfwPUvvob2X3Ra+C6fJvaxkrr2T+Jg8/GcIvlUqS742Otq9HwsKvrGAEr2b1fU8EIiNPant
      Qb3siAi9AIsOufeyl70CImK+PHRfvbj1GD4Fl6O9oH/ZvfqSHD0RALy91sznvcyXnb6rORM8pmBU
      vc+LXb1W6oU9bDZwvZAhJr6EL429nRQTvp0qAL6BogC+5yZavRvkzr0QX8O9nO5WvgW8s71rYL+8
      ppSevbhVxr1WhWs8PB/bvBbRYr2q1Bm85R2dvcgrML27WZC9jJT5PWEmHD0kzqW9gm3qu5e5Gb4i
      CU6+1WCGPL+dnL3O28a99DUavUYdKL4lxiW+P6vpvVKgVL12PUm9wYWCu88EUL0xpPa915O+vTZq
      Kb4lUaG8IRUuvrZOAr4qaou90qwOPSqvSr3kF5u8LC5iPUoiCj2fIfi9H8xQvbdD+LyBiyu82eS1
      vQ6Dqj3dbMy6btChPRdTTT1zWZO8QVebvUeR1L3Yxli+o8nNPKzUvL1/GIS9ZGc6vojhBr5yoiG8
      DH1ZPawN+71aZ629O/GzvTspf72CfkK9MqgTPkVSrjs7/30+RR50vq7XlL3XxuS9yjrhvfJnFD2o
      T2S9PyKQPfGae71UDbO8vkeSvejyor1T0fQ9rDc/Pup7lL2EdhU+/VWpPf59rb55CnG9Po++PveR
      3z7CY4k+zPtzPZj5t739Rag9FlQzv3URqT5xXlm/Gqk0vh1Job65iA++Rw0YviIho7xxA5Y+HPel
      PPPK8b7KG/+9zGgKvLmV6z44X32+jVz+PUw8bb1ZKTW+lgEOvhBBSD69yiQ+GVFkvgbC5z2FDDs+
      uQiCvlkqFT1PAAU+k70NPS1f9z0zsAW/di+DvZPMgz5UFIi9mS+Ivm7ANT4vAV2+tEQLPtrfgr6Z
      1os9o3aTvS2rSL4Zi7O9iturPb87lL5eRoA8JiKYu0ZcvruqAzG95ybGPJ1VeDvlYJm+CkKpvswQ
      C75BTJa+rhNtPgx1A74DTiQ+nsynvvDQVLywMR2/vvbGvdhP8r1sQTG+E1azvQzm0L0o5ke+i0sC
      v8rSjDuO2X2+ciDpvhyOgb1gZK29TKwevoCU1r50KTI+zue1vqwcgb2R88C+tr2Evg2gcL4bNYK+
      MHjFvmL7yL4C76K+qcY+vjZXEr4rloa+/b+qvESMGr6+fr2+0uHAvbtDpL3N/ZO+RjkIP5MjW76x
      2M6+cwbXvcdfUr6YUNG+kVmzvuvpRb6Yqr2+eGVwvkPXn760Zk6+Lg6ovtPw3b7VzuE77P5UvhT5
      Gb1UmzW8unYKvgZZSr4XIeo9BiKzvdgl8j16lPE9Pza+Prntij14lhE9dQdZvek28z1xl2I8Vz52
      vVMweb1CzAi+eRrKPT5XEz0euxo/EwsyvqdS4T0Iwi29mCRVPsNYi759+L0+MJ4WvtgxbDyR/cc+
      v3uxPQ5xOz2NcRE95hRCvmIplD1A5Wa+VQEYPoo5gz6wBqC+fP9zO32tGT6Ulga+yTKWvtTgbbx4
      i/09Pqr2vFZNZb4DBWE+2OYdPj32Cz+5Ap++XWG5viTLVb4dEOQ+4OcMPrUKk7yzOsS8BAMLPr00
      vT1xiZ8+BYQevTM72L1tm+a9dpOBPsr2Er77n/k9XwKhvrBgFL7SDiq9qSGdPp8yCj15Raa94CoI
      vqBmgL2uC6w+wwbBPfucjb6eHbu+XF0bPmedQb9HjAu/DVYSPPdiqr6eyb2+fMMqPulRBz9e45q+
      QV9bvfKUiT4MSXU9DNIDv0mjj77fe4a+uiImuz40ED/KyjU+0SgPvmeDMT6ldT+/wtlWvMNf4b4o
      +1y/X9bLv/EK5r4v3ac+FhXkvtdnm72rtDK/ouGbPsFFAD7QlRI+KgU8vxvvNb2AwbA9ww4DPv/r
      j72P8xG/pI2yvjegPL9EzZY+YQAOv01d+r7JStw7NNXsvoHjTj4/Lqe+za2ovijPEr9DsOa+hx/a
      vi8nSL5GQLy+gVuSPk5OWL6a1XA+wQgnPq/Lvj3BCCc+ttYbPnCd0T2vy749cJ3RPdj06D0JP0A/
      7UBCP/fhNj8=
